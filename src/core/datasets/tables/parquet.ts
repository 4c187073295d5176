import { parquetMetadataAsync, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Entry } from '../entries/entry.ts';
import { checkLimit } from '../limits.ts';
import type { Reading } from '../reading.ts';
import { cellOf, SAMPLE_ROWS } from './cells.ts';
import type { Table } from './table.ts';

/** Holds one row group at a time. */
export async function parquetTable(entry: Entry, { job }: Reading): Promise<Table> {
  const { path } = entry;
  const blob = await entry.blob();
  const file = { byteLength: blob.size, slice: (start: number, end?: number) => blob.slice(start, end).arrayBuffer() };
  const metadata = await parquetMetadataAsync(file);
  const total = Number(metadata.num_rows);
  checkLimit('pairs', total, path);
  for (const group of metadata.row_groups) checkLimit('unpackedBytes', Number(group.total_byte_size), path);
  const columns = parquetSchema(metadata).children.map((child) => child.element.name);
  const read = async (rowStart: number, rowEnd: number) => {
    const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
    return rows.map((row) => columns.map((name) => cellOf(row[name])));
  };
  return {
    path,
    columns,
    sample: await read(0, Math.min(SAMPLE_ROWS, total)),
    async scan(visit) {
      let row = 0;
      for (const group of metadata.row_groups) {
        for (const cells of await read(row, row + Number(group.num_rows))) {
          visit(cells, ++row);
          if (row % 1000 > 0) continue;
          job.report({ stage: `Reading ${path}`, done: row, total });
          await job.breathe();
        }
      }
    },
  };
}
