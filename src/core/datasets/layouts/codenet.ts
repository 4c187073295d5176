import type { Entry } from '../entries/entry.ts';
import { stemOf } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { openTable } from '../tables/table.ts';

const METADATA = /(?:^|\/)metadata\/p\d{5}\.csv$/;

/** Nearly half of Project CodeNet's submissions failed, and so are no solutions. Its metadata says which. */
export async function withoutRejected(
  submissions: readonly Entry[],
  problems: ReadonlySet<string | undefined>,
  entries: readonly Entry[],
  reading: Reading,
): Promise<Entry[]> {
  const rejected = new Set<string>();
  const tables = entries.filter(({ path }) => METADATA.test(path) && problems.has(stemOf(path)));
  await reading.each(tables, async (entry) => {
    const { columns, scan } = await openTable(entry, reading);
    const [id, status] = [columns.indexOf('submission_id'), columns.indexOf('status')];
    if (id < 0 || status < 0) return;
    await scan((cells) => cells[status] !== 'Accepted' && rejected.add(cells[id]));
    reading.ledger.read(entry.path, 'It says which submissions were accepted.');
  });
  return submissions.filter(({ path }) => {
    if (rejected.has(stemOf(path))) reading.ledger.leaveOut(path, 'The judge did not accept it, so it is no solution.');
    return !rejected.has(stemOf(path));
  });
}
