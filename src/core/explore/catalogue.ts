import { submissionsOf } from '../code/folders.ts';
import type { Dataset } from '../datasets/dataset.ts';

export function lineCount(code: string): number {
  const text = code.trimEnd();
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** What filters and orders know of each fragment. Each fact is worked out when it is first asked for. */
export class Catalogue {
  private knownPaths?: string[];
  private knownFolders?: string[];
  private knownLines?: Uint32Array;

  constructor(readonly dataset: Dataset) {}

  get size(): number {
    return this.dataset.fragments.length;
  }

  /** A fragment's file, or its id where it is a folder or a row of a table. */
  get paths(): readonly string[] {
    const { fragments, files, unit } = this.dataset;
    this.knownPaths ??= fragments.map(({ id, origins }) => {
      return origins && unit !== 'folder' ? files[origins[0].file].path : id;
    });
    return this.knownPaths;
  }

  /** The submission or project that a fragment belongs to, as comparing whole folders would cut them. */
  get folders(): readonly string[] {
    if (this.knownFolders) return this.knownFolders;
    const distinct = [...new Set(this.paths)];
    const folders = this.dataset.unit === 'folder' ? distinct : submissionsOf(distinct, []);
    const folderByPath = new Map(distinct.map((path, index) => [path, folders[index]]));
    this.knownFolders = this.paths.map((path) => folderByPath.get(path) as string);
    return this.knownFolders;
  }

  get lines(): Uint32Array {
    this.knownLines ??= Uint32Array.from(this.dataset.fragments, ({ code }) => lineCount(code));
    return this.knownLines;
  }
}
