import type { Entry } from '../entries/entry.ts';
import { depthOf, folderOf, leastDepth, nameOf } from '../paths.ts';
import { isSourcePath } from '../sources.ts';
import { isTablePath } from '../tables/table.ts';
import type { LayoutFinder } from './layout.ts';

/** The tables beside the topmost file of this name. */
function tablesBeside(name: RegExp, entries: readonly Entry[]): Entry[] {
  const named = entries.filter(({ path }) => name.test(nameOf(path)));
  const depth = leastDepth(named);
  const folders = new Set(named.filter(({ path }) => depthOf(path) === depth).map(({ path }) => folderOf(path)));
  return entries.filter(({ path }) => folders.has(folderOf(path)) && isTablePath(path));
}

/** More source files than a data set comes with make it a code base, and the table one of its fixtures. */
const SCRIPTS = 100;

export const native: LayoutFinder = (entries) => {
  const beside = tablesBeside(/^fragments\.(jsonl|json|csv|tsv|parquet)$/i, entries);
  const sources = entries.filter(({ path }) => isSourcePath(path));
  if (beside.length === 0 || (sources.length > SCRIPTS && leastDepth(beside) > leastDepth(entries))) return;
  const named = beside.filter(({ path }) => /^(fragments|pairs)\.\w+$/i.test(nameOf(path)));
  // A list of pairs under another name is welcome where there is no pairs.csv.
  const hasPairs = named.some(({ path }) => /^pairs/i.test(nameOf(path)));
  return { name: 'Fragments and pairs', own: [], tables: hasPairs ? named : beside };
};

export const codeXGlue: LayoutFinder = (entries) => {
  const tables = tablesBeside(/^data\.jsonl$/i, entries);
  if (!tables.some(({ path }) => /^(train|valid|test)\.txt$/i.test(nameOf(path)))) return;
  return { name: 'BigCloneBench (CodeXGLUE)', own: [], tables };
};
