import type { Dataset } from './dataset.ts';
import { cleanPath, stemOf, withoutExtension } from './paths.ts';
import { wholeNumberIn } from './tables/cells.ts';

type Finder = (name: string) => number | undefined;

/** Finds the one item that has a key. The index is made on first use, since most imports need none. */
function keyFinder<T>(items: readonly T[], keysOf: (item: T) => Iterable<string>): Finder {
  let byKey: Map<string, number | undefined> | undefined;
  return (wanted) => {
    if (!byKey) {
      byKey = new Map();
      for (const [index, item] of items.entries()) {
        for (const key of keysOf(item)) byKey.set(key, byKey.has(key) ? undefined : index);
      }
    }
    return byKey.get(wanted);
  };
}

const endingsOf = (path: string) => path.split('/').map((_, start, segments) => segments.slice(start).join('/'));

/** Finds a file by any unambiguous end of its path, with or without the extension. */
export function pathFinder(paths: readonly (string | undefined)[]): Finder {
  const find = keyFinder(paths, (path) => new Set(path ? [path, withoutExtension(path)].flatMap(endingsOf) : []));
  return (name) => find(cleanPath(name));
}

/** What a spreadsheet cannot change of an id: it drops zeros, respells numbers, and guards text as 'x or ="x". */
function essenceOf(id: string): string {
  const bare = id.replace(/^'|^="(.*)"$/, '$1');
  return (wholeNumberIn(bare) ?? bare).replace(/^0+(?=\d+$)/, '');
}

/** Finds the fragment that a list of pairs names: by id, by an id that a spreadsheet respelled, or by its file. */
export function fragmentFinder({ fragments, files, unit }: Dataset): Finder {
  const byId = keyFinder(fragments, ({ id }) => [id]);
  const byEssence = keyFinder(fragments, ({ id }) => [essenceOf(id)]);
  const byPath = pathFinder(
    unit === 'file' ? fragments.map(({ origins }) => origins && files[origins[0].file].path) : [],
  );
  return (name) =>
    byId(name) ??
    byEssence(essenceOf(name)) ??
    (name.endsWith('.txt') ? byId(stemOf(name)) : undefined) ??
    byPath(name);
}
