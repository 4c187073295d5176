import JSON5 from 'json5';
import { Fault, messageOf } from '../../fault.ts';
import type { Reading } from '../reading.ts';
import { cellOf, looksLikeCode, SAMPLE_ROWS, splitIn } from './cells.ts';
import { namedRoleCount } from './roles.ts';
import type { Table } from './table.ts';

type Row = Record<string, unknown>;

const isRow = (value: unknown): value is Row => typeof value === 'object' && value !== null;

/** JSON5 is some fifty times slower, and nobody edits a longer text by hand. */
const LENIENT_CHARACTERS = 5_000_000;

/** Takes Python's NaN, and the comments and trailing commas of JSON that was edited by hand. */
function parse(text: string): unknown {
  let failure: unknown;
  for (const parser of text.length < LENIENT_CHARACTERS ? [JSON, JSON5] : [JSON]) {
    try {
      return parser.parse(text);
    } catch (error) {
      failure = error;
    }
  }
  return failure;
}

/** A 64-bit id would lose its last digits as a number. */
const LONG_INTEGER = /(?<!\\)(":\s*)(-?\d{16,})(?=\s*[,}])/g;

const isCode = (value: unknown) => typeof value === 'string' && looksLikeCode(value);

/** Lists named train and test are one table with a split. */
function joined(lists: [name: string, rows: unknown[]][]): unknown[] {
  return lists.flatMap(([split, rows]) =>
    splitIn(split) ? rows.map((row) => (isRow(row) ? { split, ...row } : row)) : rows,
  );
}

/** An array of rows or of code, an object around one, code under its ids, or a table as pandas writes it. */
function rowsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) return document.map((item) => (typeof item === 'string' ? { code: item } : item));
  if (!isRow(document)) return [];
  const values = Object.values(document);
  const { columns: names, data } = document;
  if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray)) {
    return data.map((cells) => Object.fromEntries(names.map((name, column) => [name, cells[column]])));
  }
  // JSON Lines of one line, whose row may hold a list of tests.
  if (isCode(document.code) && namedRoleCount(Object.keys(document)) > 1) return [document];
  const wrapped = Object.entries(document).filter(([, value]) => Array.isArray(value) && isRow(value[0]));
  if (wrapped.length > 0) return joined(wrapped as [string, unknown[]][]);
  if (values.length > 1 && values.every(isCode) && (values.length > 2 || namedRoleCount(Object.keys(document)) < 2)) {
    return Object.entries(document).map(([id, code]) => ({ id, code }));
  }
  if (values.length === 0 || !values.every(isRow)) return [document];
  // Rows under their ids have named fields, where pandas numbers the cells of a column.
  if (Object.keys(values[0]).some((key) => !/^\d+$/.test(key))) {
    return Object.entries(document).map(([id, row]) => ({ id, ...(row as Row) }));
  }
  const columns = Object.entries(document as Record<string, Row>);
  return Object.keys(values[0]).map((key) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[key]])));
}

/** One value for each line or item; an Error for a line that is not JSON, and undefined for a blank one. */
async function valuesIn(path: string, text: string, { job }: Reading): Promise<unknown[]> {
  const document = parse(text);
  if (!(document instanceof Error)) return rowsIn(document);
  const values: unknown[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    values.push(line && !line.startsWith('//') ? parse(line.endsWith(',') ? line.slice(0, -1) : line) : undefined);
    start = end;
    if (values.length % 1000 > 0) continue;
    if (values.length === 1000 && !values.some(isReadable)) break;
    job.report({ stage: `Reading ${path}`, done: end, total: text.length, unit: 'bytes' });
    await job.breathe();
  }
  if (2 * values.filter(isReadable).length >= values.filter((value) => value !== undefined).length) return values;
  throw new Fault(`It is not valid JSON or JSON Lines: ${messageOf(document)}.`, 'Correct it, or export it again.');
}

const isReadable = (value: unknown): value is Row => isRow(value) && !(value instanceof Error);

/** Makes the fields of an object in a row columns too, such as `left.code`. */
function flatten(row: Row): void {
  for (const name in row) {
    const inner = row[name];
    if (!isRow(inner) || Array.isArray(inner)) continue;
    delete row[name];
    for (const field in inner) row[`${name}.${field}`] = inner[field];
  }
}

export async function jsonTable(path: string, text: string, reading: Reading): Promise<Table> {
  const values = await valuesIn(path, text.replace(LONG_INTEGER, '$1"$2"'), reading);
  for (const value of values) if (isReadable(value)) flatten(value);
  const names = new Set<string>();
  for (const value of values) if (isReadable(value)) for (const name in value) if (names.size < 1000) names.add(name);
  const keys = [...names];
  const cellsOf = (value: Row) => keys.map((key) => cellOf(value[key]));
  return {
    path,
    columns: keys,
    sample: values.slice(0, SAMPLE_ROWS).filter(isReadable).map(cellsOf),
    async scan(visit) {
      for (const [index, value] of values.entries()) {
        if (isReadable(value)) visit(cellsOf(value), index + 1);
        else if (value !== undefined) {
          const cause = value instanceof Error ? `It is not valid JSON (${value.message})` : 'It is not a JSON object';
          reading.ledger.problem(path, index + 1, `${cause}, so it is left out.`);
        }
        if (index % 1000 === 0) await reading.job.breathe();
      }
    },
  };
}
