import type { Entry } from './entries/entry.ts';
import { faAst } from './layouts/fa-ast.ts';
import { fempDatabase } from './layouts/femp-database.ts';
import { fempX } from './layouts/femp-x.ts';
import { irPlag } from './layouts/ir-plag.ts';
import type { Layout } from './layouts/layout.ts';
import { codeXGlue, native } from './layouts/native.ts';
import { problemFolders } from './layouts/problem-folders.ts';
import { depthOf, leastDepth, nameOf } from './paths.ts';
import type { Reading } from './reading.ts';
import { BINARY_REASON, isSourcePath, readSources } from './sources.ts';
import { isTablePath } from './tables/table.ts';

/** The first that fits wins. */
const LAYOUTS = [native, codeXGlue, fempDatabase, fempX, faAst, irPlag, problemFolders];

const BINARY =
  /\.(png|jpe?g|gif|ico|webp|pdf|docx?|pptx?|class|jar|exe|dll|so|o|a|pyc|wasm|woff2?|ttf|mp[34]|db|bin)$/i;
const UNKNOWN_EXTENSION = 'Its extension is not that of a supported language or table.';
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/\.(xlsx?|ods|numbers)$/i, 'It is a workbook. Save its sheet as CSV.'],
  [/\.(7z|rar|bz2|xz|zst)$/i, 'Only zip, tar and gzip archives are read. Unpack it first.'],
  [/\.clonescope$/i, 'It is a study file. Import it on its own, on Home or under Studies.'],
];

/** Beside source files, JSON and text are mostly settings and notes. */
const isLikelyTable = (path: string) => /\.(csv|tsv|jsonl|parquet)$/i.test(path) || /pairs|labels/i.test(nameOf(path));

/** A code base's own data files are not read, but for tables at its top. */
function looseFiles(entries: readonly Entry[]): Layout {
  const own = entries.filter(({ path }) => isSourcePath(path));
  const top = leastDepth(entries);
  return {
    name: own.length > 0 ? 'Source files' : 'Tables',
    own,
    tables: entries.filter(
      ({ path }) =>
        isTablePath(path) &&
        !isSourcePath(path) &&
        (own.length === 0 || (depthOf(path) === top && isLikelyTable(path))),
    ),
    async read(reading) {
      reading.files = await readSources(own, reading);
    },
  };
}

/** Recognises the input, and accounts for the files that are no part of it. `extra` are those that were taken back. */
export function plan(entries: readonly Entry[], reading: Reading): Layout & { readonly extra: readonly Entry[] } {
  let benchmark: Layout | undefined;
  for (const find of LAYOUTS) benchmark ??= find(entries, reading);
  const layout = benchmark ?? looseFiles(entries);
  const wanted = new Set([...layout.own, ...(layout.tables ?? [])]);
  const extra: Entry[] = [];
  for (const entry of entries) {
    const { path } = entry;
    if (wanted.has(entry)) continue;
    const remedy = REMEDIES.find(([pattern]) => pattern.test(path))?.[1];
    if (reading.takenBack.has(path)) extra.push(entry);
    else if (benchmark)
      reading.ledger.leaveOut(path, remedy ?? `It is no part of the data set: ${layout.name}.`, !remedy);
    else if (isTablePath(path)) reading.ledger.leaveOut(path, 'It is a data file inside the code.', true);
    else reading.ledger.leaveOut(path, remedy ?? (BINARY.test(path) ? BINARY_REASON : UNKNOWN_EXTENSION), !remedy);
  }
  return { ...layout, extra };
}
