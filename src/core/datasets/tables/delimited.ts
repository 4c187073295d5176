import Papa from 'papaparse';
import { Fault } from '../../fault.ts';
import type { Reading } from '../reading.ts';
import { isLabel, keyword, looksLikeCode, SAMPLE_ROWS } from './cells.ts';
import { namedRoleCount } from './roles.ts';
import type { IsId, Table } from './table.ts';

/** In order of preference. With a space after the separator, a quoted cell starts after that space. */
const SEPARATORS = ['\t', ',', ';', '|', ', ', '; '];
const CHUNK = 1_000_000;

const isBlank = (cells: readonly string[]) => cells.every((cell) => cell.trim() === '');
const filled = (cells: readonly string[]) => cells.filter((cell) => cell.trim() !== '').length;

/** Spaces that align a list's columns count as one. */
const squeezed = (text: string, delimiter: string) =>
  delimiter === ' ' ? text.replace(/ {2,}/g, ' ').replace(/^ /gm, '') : text;

/** Papa's own guess goes by the first rows' mean width, which a title or code full of semicolons misleads. */
function tryOut(text: string, delimiter: string) {
  const { data: rows, errors } = Papa.parse<string[]>(squeezed(text, delimiter), {
    delimiter,
    newline: '\n',
    preview: SAMPLE_ROWS,
  });
  const widths = rows.filter((cells) => !isBlank(cells)).map((cells) => cells.length);
  const rowsOf = (width: number) => widths.filter((other) => other === width).length;
  const width = widths.reduce((best, other) => (rowsOf(other) >= rowsOf(best) ? other : best), 1);
  const misquoted = errors.length + rows.filter((cells) => cells.some((cell) => cell.startsWith(' "'))).length;
  // A lone name counts only at the top, as the header of a table of one column.
  const names = rows.map((cells) => (cells.length >= width ? namedRoleCount(cells) : 0));
  const mostNames = Math.max(...names, 0);
  const namedRow = mostNames > 1 || names[0] > 0 ? names.indexOf(mostNames) : -1;
  const evenness = width > 1 ? rowsOf(width) / widths.length : 0.5;
  const named = namedRow < 0 || (mostNames === 1 && delimiter === ' ') ? 0 : Math.min(mostNames, 2);
  return { delimiter, rows, width, namedRow, fit: evenness + named - misquoted / SAMPLE_ROWS };
}

const isData = (cells: readonly string[]) =>
  cells.some((cell) => looksLikeCode(cell) || isLabel(cell)) || cells.every((cell) => /\d\d|\w\.\w|^\d|^$/.test(cell));

/** A header's a and b do not count, since fragments may have those names too. */
const namesPair = (cells: readonly string[], isId: IsId) =>
  cells.filter((cell) => isId(cell) && !/^[ab]$/.test(keyword(cell))).length > 1;

/** Where the rows start, and the header if they have one. Titles above the table fill fewer cells than it does. */
function findHeader({ rows, width, namedRow }: ReturnType<typeof tryOut>, isId: IsId) {
  const needed = Math.min(3, Math.max(...rows.map(filled)));
  const isFull = (cells: readonly string[]) => cells.length >= width && filled(cells) >= needed;
  const firstData = rows.findIndex((cells) => isFull(cells) && (cells.some(looksLikeCode) || namesPair(cells, isId)));
  const isNamed = namedRow >= 0 && (firstData < 0 || namedRow < firstData);
  // pandas leaves its index nameless.
  const isWhole = (cells: readonly string[]) => namedRoleCount(cells) > 1 || isFull(cells.with(0, 'index'));
  const first = isNamed && isWhole(rows[namedRow]) ? namedRow : rows.findIndex(isFull);
  if (first < 0) return { start: rows.length, header: [] };
  const isHeader = first !== firstData && (namedRoleCount(rows[first]) > 1 || !isData(rows[first]));
  return isHeader ? { start: first + 1, header: rows[first] } : { start: first, header: undefined };
}

export function delimitedTable(path: string, given: string, reading: Reading, isId: IsId = () => false): Table {
  const { ledger, job } = reading;
  const head = given.slice(0, CHUNK);
  // Spaces separate ids, never code.
  const separators = looksLikeCode(head) ? SEPARATORS : [...SEPARATORS, ' '];
  const best = separators.map((separator) => tryOut(head, separator)).reduce((x, y) => (y.fit > x.fit ? y : x));
  const { start, header } = findHeader(best, isId);
  const columns = header?.map((name) => name.trim()) ?? Array<string>(best.width).fill('');
  const above = best.rows.slice(0, header ? start - 1 : start);

  const scan: Table['scan'] = async (visit) => {
    above.forEach((cells, index) => {
      if (!isBlank(cells)) ledger.notes.add(`Row ${index + 1} of ${path} stands above the table, and was skipped.`);
    });
    const text = squeezed(given, best.delimiter);
    const parser = new Papa.Parser({ delimiter: best.delimiter, newline: '\n' });
    let row = 0;
    for (let offset = 0, length = CHUNK; offset < text.length; ) {
      const hasMore = offset + length < text.length;
      const chunk: Papa.ParseResult<string[]> = parser.parse(text.slice(offset, offset + length), 0, hasMore);
      // After a stray quote, there is no telling where any later cell ends.
      const broken = chunk.errors.find((error) => (error.row ?? 0) < chunk.data.length);
      if (broken) {
        const cause = `Row ${row + (broken.row ?? 0) + 1} has a quote that is not closed, or not doubled inside a cell.`;
        throw new Fault(cause, 'Correct it, or export the table again.');
      }
      for (const cells of chunk.data) {
        if (++row <= start || isBlank(cells)) continue;
        if (cells.length <= columns.length || isBlank(cells.slice(columns.length))) visit(cells, row);
        else
          ledger.problem(path, row, `It has ${cells.length} cells for ${columns.length} columns, so it is left out.`);
      }
      length = chunk.data.length > 0 ? CHUNK : length * 2;
      offset = hasMore ? offset + chunk.meta.cursor : text.length;
      job.report({ stage: `Reading ${path}`, done: offset, total: text.length, unit: 'bytes' });
      await job.breathe();
    }
  };
  const sample = best.rows.slice(start).filter((cells) => !isBlank(cells));
  return { path, columns, sample, scan, knowing: (known) => delimitedTable(path, given, reading, known) };
}
