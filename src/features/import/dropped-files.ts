import type { InputFile } from '../../core/datasets/input.ts';

async function filesUnder(entry: FileSystemEntry): Promise<InputFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((found, failed) => (entry as FileSystemFileEntry).file(found, failed));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const batches: InputFile[][] = [];
  // A reader gives a hundred entries at a time, and none once it is through.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed));
    if (children.length === 0) return batches.flat();
    batches.push(...(await Promise.all(children.map(filesUnder))));
  }
}

/** Call it during the drop event, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const blob = item.getAsFile();
    return blob ? [{ path: blob.name, blob }] : [];
  });
  return (await Promise.all(found)).flat();
}
