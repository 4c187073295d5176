import { Fault } from '../../fault.ts';
import { counted } from '../../format.ts';
import type { Entry } from '../entries/entry.ts';
import type { Reading } from '../reading.ts';
import { isSourcePath } from '../sources.ts';
import type { Database } from '../sqlite.ts';
import { cellOf } from '../tables/cells.ts';
import { isTablePath } from '../tables/table.ts';
import { cleanCode } from '../text.ts';
import { addFempPairs, type Candidate, type Method, pairKey } from './femp.ts';
import { addPairSources } from './femp-x.ts';
import type { LayoutFinder } from './layout.ts';

/** Methods are fetched by their primary key, so the gigabytes of tests beside them are never read. */
async function readFempDataset(database: Database, path: string, reading: Reading): Promise<void> {
  const method = (id: string): Method | undefined => {
    const [row] = database.selectArrays('select signature, rtext from methods where id = ?', [id]);
    return row?.[1] ? { id, signature: cellOf(row[0]), code: cleanCode(cellOf(row[1])) } : undefined;
  };
  const rowsOf = (sql: string) => database.selectArrays(sql).map((row) => row.map(cellOf));
  const candidates = rowsOf('select leftMethodID, rightMethodID from pairs');
  const verified = rowsOf(
    'select leftMethodID, rightMethodID, consensus, pairid from verifiedpairs left join pairs on id = pairid',
  );
  const judged: Candidate[] = [];
  for (const [index, [left, right, consensus, id]] of verified.entries()) {
    const [a, b, row] = [method(left), method(right), index + 1];
    if (!a || !b) reading.ledger.problem(path, row, `A method of pair ${id} is missing, so the pair is left out.`);
    else if (!/^[01]$/.test(consensus))
      reading.ledger.problem(path, row, `Pair ${id} has no consensus, so it is left out.`);
    else judged.push({ a, b, equivalent: consensus === '1', path, row });
    reading.job.report({ stage: 'Reading pairs', done: row, total: verified.length });
    await reading.job.breathe();
  }
  const keys = new Set(candidates.map(([left, right]) => pairKey(left, right)));
  addFempPairs(judged, (a, b) => keys.has(pairKey(a.id, b.id)), reading);
  const unjudged = candidates.length - verified.length;
  if (unjudged > 0) reading.ledger.notes.add(`Left out ${counted(unjudged, 'candidate pair')} that nobody judged.`);
}

const JUDGEMENTS: Record<string, boolean | undefined> = { human_equivalent: true, human_inequivalent: false };

function readFempX(database: Database, path: string, reading: Reading): Promise<void> {
  const rows = database.selectArrays('select pair_id, human_status, pair_src from llm_inspected_pairs');
  const sources = rows.map(([number, status, text]) => ({
    number: Number(number),
    text: cleanCode(cellOf(text)),
    equivalent: JUDGEMENTS[cellOf(status)],
    path,
  }));
  return addPairSources(sources, reading);
}

async function readDatabase(entry: Entry, reading: Reading): Promise<void> {
  const { withDatabase } = await import('../sqlite.ts');
  await withDatabase(entry, (database) => {
    const tables = database.selectValues("select lower(name) from sqlite_master where type = 'table'");
    if (tables.includes('verifiedpairs')) return readFempDataset(database, entry.path, reading);
    if (tables.includes('llm_inspected_pairs')) return readFempX(database, entry.path, reading);
    throw new Fault("It is neither FEMPDataset's nor FEMP-X's database.", 'Export its table of code as CSV.');
  });
  reading.ledger.read(entry.path);
}

/** Under its own name, or under any name where there is no other code. */
export const fempDatabase: LayoutFinder = (entries) => {
  const databases = entries.filter(({ path }) => /(?<!thumbs)\.(db|sqlite3?)$/i.test(path));
  const isAlone = databases.length === 1 && !entries.some(({ path }) => isSourcePath(path) || isTablePath(path));
  const entry = databases.find(({ path }) => isAlone || /(^|\/)(ijadataset|femp)[^/]*$/i.test(path));
  if (!entry) return;
  return {
    name: 'FEMPDataset',
    own: [entry],
    read: (reading) => reading.ledger.attempt(entry.path, () => readDatabase(entry, reading)),
  };
};
