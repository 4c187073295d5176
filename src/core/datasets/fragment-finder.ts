import type { Dataset } from './dataset.ts';
import { cleanPath, stemOf, withoutExtension } from './paths.ts';
import { wholeNumberIn } from './tables/cells.ts';

/** Finds a file by any unambiguous end of its path, with or without the extension. */
export function pathFinder(paths: readonly (string | undefined)[]): (name: string) => number | undefined {
  const byEnding = new Map<string, number | undefined>();
  paths.forEach((path, index) => {
    for (const form of path ? new Set([path, withoutExtension(path)]) : []) {
      const segments = form.split('/');
      for (let start = 0; start < segments.length; start++) {
        const ending = segments.slice(start).join('/');
        byEnding.set(ending, byEnding.has(ending) ? undefined : index);
      }
    }
  });
  return (name) => byEnding.get(cleanPath(name));
}

/** Finds the fragment that a list of pairs names: by id, by an id that a spreadsheet respelled, or by its file. */
export function fragmentFinder({ fragments, files, unit }: Dataset): (name: string) => number | undefined {
  const byId = new Map(fragments.map((fragment, index) => [fragment.id, index]));
  const byWholeNumber = new Map(fragments.map((fragment, index) => [wholeNumberIn(fragment.id), index]));
  let byPath: ReturnType<typeof pathFinder> | undefined;
  return (name) => {
    const exact = byId.get(name);
    if (exact !== undefined) return exact;
    const byNumber = byWholeNumber.get(wholeNumberIn(name) ?? name) ?? byId.get(wholeNumberIn(name) ?? name);
    if (byNumber !== undefined) return byNumber;
    if (name.endsWith('.txt') && byId.has(stemOf(name))) return byId.get(stemOf(name));
    if (unit !== 'file') return undefined;
    byPath ??= pathFinder(fragments.map(({ origins }) => origins && files[origins[0].file].path));
    return byPath(name);
  };
}
