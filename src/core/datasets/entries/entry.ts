import { Fault } from '../../fault.ts';
import type { InputFile } from '../input.ts';

/** A file, loose or in an archive, that is read only if it is wanted. */
export interface Entry {
  readonly path: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
  blob(): Promise<Blob>;
  readonly readSync?: InputFile['readSync'];
}

export function blobEntry({ path, blob, readSync }: InputFile): Entry {
  return {
    path,
    size: blob.size,
    bytes: async () => readSync?.(0, blob.size) ?? new Uint8Array(await blob.arrayBuffer()),
    blob: async () => blob,
    readSync,
  };
}

/** A symbolic link in an archive holds only a path. */
export const linkEntry = (path: string) =>
  bytesEntry(path, 0, () => Promise.reject(new Fault('It is a link.', 'Give the file that it points to.')));

export function bytesEntry(path: string, size: number, bytes: () => Promise<Uint8Array>): Entry {
  return { path, size, bytes, blob: async () => new Blob([(await bytes()) as Uint8Array<ArrayBuffer>]) };
}
