import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Papa from 'papaparse';

const ROOT = resolve(process.env.CLONESCOPE_DATA ?? '../shared/data');

/** The public data sets may not be redistributed, so whatever reads them skips where they are absent. */
export const hasSharedData = existsSync(ROOT);
if (!hasSharedData)
  console.warn(`Skipping what needs the public data sets: there is no ${ROOT} (set CLONESCOPE_DATA).`);

export const sharedPath = (...parts) => resolve(ROOT, ...parts);

/** A set's rows as they stand in its files, read without the app's readers. */
export function sharedRows(name) {
  const pairsFile = sharedPath(name, 'pairs.csv');
  const lines = readFileSync(sharedPath(name, 'fragments.jsonl'), 'utf8').split('\n').filter(Boolean);
  return {
    fragments: lines.map((line) => JSON.parse(line)),
    pairs: existsSync(pairsFile)
      ? Papa.parse(readFileSync(pairsFile, 'utf8'), { header: true, skipEmptyLines: true }).data
      : [],
  };
}
