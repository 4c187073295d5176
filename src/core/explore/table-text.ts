import { toCsv } from '../csv.ts';
import type { Job } from '../job.ts';

export type ExportFormat = 'csv' | 'json';

export interface ExportTable<Row> {
  readonly count: number;
  rowAt(index: number): Row;
}

type Cell = string | number | boolean | undefined;

const ROWS_PER_PIECE = 1000;

async function* inPieces<Row>({ count, rowAt }: ExportTable<Row>, job: Job): AsyncGenerator<Row[]> {
  for (let from = 0; from < count; from += ROWS_PER_PIECE) {
    job.report({ stage: 'Writing the file', done: from, total: count });
    await job.breathe();
    yield Array.from({ length: Math.min(ROWS_PER_PIECE, count - from) }, (_, at) => rowAt(from + at));
  }
}

/** In pieces, since millions of rows do not fit one string. */
export async function* csvText<Column extends string>(
  columns: readonly Column[],
  table: ExportTable<Record<Column, Cell>>,
  job: Job,
): AsyncGenerator<string> {
  yield `${toCsv([columns])}\n`;
  for await (const rows of inPieces(table, job)) {
    yield `${toCsv(rows.map((row) => columns.map((column) => row[column])))}\n`;
  }
}

/** The fields of `head`, then the rows as an array under `name`, one to a line. */
export async function* jsonText(
  head: object,
  name: string,
  table: ExportTable<object>,
  job: Job,
): AsyncGenerator<string> {
  yield JSON.stringify({ ...head, [name]: [] }).slice(0, -']}'.length);
  let separator = '\n';
  for await (const rows of inPieces(table, job)) {
    yield separator + rows.map((row) => JSON.stringify(row)).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}
