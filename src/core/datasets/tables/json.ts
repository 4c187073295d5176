import JSON5 from 'json5';
import { Fault, messageOf } from '../../fault.ts';
import type { Reading } from '../reading.ts';
import { cellOf, SAMPLE_ROWS } from './cells.ts';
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

/** An array of rows, an object around such an array, or an object of columns as pandas writes it. */
function rowsIn(document: unknown): unknown[] {
  if (!isRow(document) || Array.isArray(document)) return Array.isArray(document) ? document : [];
  const values = Object.values(document);
  const wrapped = values.find((value) => Array.isArray(value) && isRow(value[0]));
  if (wrapped) return wrapped as unknown[];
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

export async function jsonTable(path: string, text: string, reading: Reading): Promise<Table> {
  const values = await valuesIn(path, text, reading);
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
