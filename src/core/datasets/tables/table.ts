import { Fault } from '../../fault.ts';
import { formatLimit } from '../../format.ts';
import type { Entry } from '../entries/entry.ts';
import { LIMITS } from '../limits.ts';
import type { Reading } from '../reading.ts';
import { decode, withLineFeeds } from '../text.ts';
import { delimitedTable } from './delimited.ts';
import { jsonTable } from './json.ts';

/** `row` is counted from 1, as the user's editor or spreadsheet shows it. */
export type RowVisitor = (cells: readonly string[], row: number) => void;

export type IsId = (cell: string) => boolean;

export interface Table {
  readonly path: string;
  /** '' for a column with no name. */
  readonly columns: readonly string[];
  /** The first rows. */
  readonly sample: readonly (readonly string[])[];
  /** Visits every row that is not blank, and reports those that cannot be read. */
  scan(visit: RowVisitor): Promise<void>;
  /** The table again, where only the fragments' ids can tell a first pair from a header. */
  knowing?(isId: IsId): Table;
}

export const isTablePath = (path: string) => /\.(csv|tsv|tab|txt|json|jsonl|ndjson|parquet)$/i.test(path);

/** A Markdown fence around a table that was copied from a page. Its lines become blank, to keep the rows' numbers. */
const withoutFence = (text: string) =>
  text.startsWith('```') ? text.replace(/^.*/, '').replace(/\n```\s*$/, '') : text;

export async function openTable(entry: Entry, reading: Reading): Promise<Table> {
  if (/\.parquet$/i.test(entry.path)) return (await import('./parquet.ts')).parquetTable(entry, reading);
  if (entry.size > LIMITS.tableBytes) {
    throw new Fault(`It is larger than ${formatLimit(LIMITS.tableBytes)}, the limit for a table.`, 'Split it.');
  }
  const decoded = await decode(await entry.bytes());
  if (!decoded) throw new Fault('It is not text.', 'Save it as CSV, JSON Lines or Parquet.');
  if (!decoded.encoding.startsWith('utf')) reading.ledger.notes.add(`${entry.path} was read as ${decoded.encoding}.`);
  const text = withoutFence(withLineFeeds(decoded.text));
  if (!text.trim()) throw new Fault('It is empty.', 'Export it again.');
  // Names mislead: JSON arrays come as .jsonl, and JSON Lines as .json and .txt.
  const isJson = /json/i.test(entry.path.slice(-6)) || /^\s*(\[\s*)?\{\s*"/.test(text);
  return isJson ? jsonTable(entry.path, text, reading) : delimitedTable(entry.path, text, reading);
}
