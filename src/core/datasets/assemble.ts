import { cutFiles } from '../code/cut.ts';
import type { Services } from '../services.ts';
import type { Dataset, Fragment, SourceFile } from './dataset.ts';
import { freePath } from './paths.ts';
import type { Prepared } from './prepare.ts';
import type { Reading } from './reading.ts';

/** Drops the files that the study has, and renames another file of the same path. */
export function newFiles(files: readonly SourceFile[], old: readonly SourceFile[], { ledger }: Reading): SourceFile[] {
  const texts = new Map(old.map((file) => [file.path, file.original ?? file.text]));
  const taken = new Map([...old, ...files].map((file) => [file.path, 1]));
  return files.flatMap((file) => {
    if (!texts.has(file.path)) return [file];
    if (texts.get(file.path) === file.text) return [];
    const path = freePath(file.path, taken);
    ledger.read(path, `Renamed, since the study has another ${file.path}.`);
    return [{ ...file, path }];
  });
}

/** Cuts the added files and appends everything. Old fragments keep their ids and their order. */
export async function assemble(old: Dataset, added: Prepared, services: Services, reading: Reading): Promise<Dataset> {
  const files = [...old.files, ...added.files];
  // A folder may gain a file, so folders are cut again.
  const first = old.unit === 'folder' && added.files.length > 0 ? 0 : old.files.length;
  const knownIds = old.fragments.filter(({ origins }) => origins).map(({ id }) => id);
  const cut = await cutFiles(files.slice(first), old.unit, services, reading.job, knownIds);

  const notParsed = new Map(cut.filesNotParsed.map(({ file, reason }) => [file, reason]));
  for (const file of cut.filesWithErrors) {
    const { path } = files[first + file];
    const detail = notParsed.get(file) ?? reading.ledger.files.get(path)?.detail;
    reading.ledger.files.set(path, { path, status: 'syntax-errors', ...(detail && { detail }) });
  }

  const fragments = new Map([...old.fragments, ...added.fragments].map((fragment) => [fragment.id, fragment]));
  for (const fragment of cut.fragments) {
    // A table's row may have taken a file's path as its id.
    const id = fragments.has(fragment.id) && !fragments.get(fragment.id)?.origins ? `${fragment.id}#file` : fragment.id;
    const origins: Fragment['origins'] = fragment.origins?.map((origin) => ({ ...origin, file: origin.file + first }));
    fragments.set(id, { ...fragment, id, origins });
  }
  return { ...old, files, fragments: [...fragments.values()] };
}
