import { toCsv } from '../csv.ts';
import { countCell, numberCell } from './cells.ts';
import type { Cell, Figure, Table } from './figure.ts';

const inFull = ({ text, interval }: Cell) => (interval ? `${text} (${interval.text})` : text);
const oneLine = (text: string) => text.replace(/[\p{Cc}\s]+/gu, ' ');

export const isNumeric = ({ rows }: Table, column: number) => rows.some((row) => row[column].value !== undefined);

/** Numbers go out with six digits, percentages as shares, and the ends of an interval in columns of their own. */
function csv({ columns, rows }: Table): string {
  const hasEnds = columns.map((_, column) => rows.some((row) => row[column].interval));
  const number = (value = Number.NaN) =>
    Number.isNaN(value) ? '' : Number.isInteger(value) ? value : Number(value.toPrecision(6));
  const fields = ({ text, value, interval }: Cell, column: number) => [
    value === undefined ? text : number(value),
    ...(hasEnds[column] ? [number(interval?.ends[0]), number(interval?.ends[1])] : []),
  ];
  const header = columns.flatMap((name, column) => (hasEnds[column] ? [name, `${name} low`, `${name} high`] : name));
  return `${toCsv([header, ...rows.map((row) => row.flatMap(fields))])}\n`;
}

function markdown(table: Table): string {
  const escaped = (text: string) => oneLine(text).replace(/[\\`*[\]<>|&~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const shown = (cell: Cell) => (cell.isStrong ? `**${escaped(inFull(cell))}**` : escaped(inFull(cell)));
  return [
    `**${escaped(table.title)}**\n`,
    line(table.columns.map(escaped)),
    line(table.columns.map((_, column) => (isNumeric(table, column) ? '--:' : '---'))),
    ...table.rows.map((row) => line(row.map(shown))),
    table.note ? `\n${escaped(table.note)}\n` : '',
  ].join('\n');
}

const LATEX_WORDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '*': '{*}',
  '–': '--',
};

const FITTING_COLUMNS = 6;

/** It needs the booktabs package, and graphicx to scale a wide table down. */
function latex(table: Table): string {
  const escaped = (text: string) =>
    oneLine(text)
      .replace(/[\\~^<>|[*–&%$#_{}]/g, (mark) => LATEX_WORDS[mark] ?? `\\${mark}`)
      .replace(/"([^"]*)"/g, "``$1''");
  const line = (cells: readonly string[]) => `${cells.join(' & ')} \\\\`;
  const isWide = table.columns.length > FITTING_COLUMNS;
  const shown = (cell: Cell) => {
    const plain = escaped(inFull(cell));
    const text = cell.value === undefined ? plain : plain.replace(/(?<![e-])-(?=\d)/g, '$$-$$');
    return cell.isStrong ? `\\textbf{${text}}` : text;
  };
  return [
    '\\begin{table}',
    '\\centering',
    `\\caption{${escaped(table.note ? `${table.title}. ${table.note}` : table.title)}}`,
    `\\label{tab:${table.id}}`,
    ...(isWide ? ['\\resizebox{\\linewidth}{!}{%'] : []),
    `\\begin{tabular}{${table.columns.map((_, column) => (isNumeric(table, column) ? 'r' : 'l')).join('')}}`,
    '\\toprule',
    line(table.columns.map(escaped)),
    '\\midrule',
    ...table.rows.map((row) => line(row.map(shown))),
    '\\bottomrule',
    isWide ? '\\end{tabular}}' : '\\end{tabular}',
    '\\end{table}\n',
  ].join('\n');
}

export const TABLE_FORMATS = {
  csv: { name: 'CSV', extension: 'csv', write: csv },
  markdown: { name: 'Markdown', extension: 'md', write: markdown },
  latex: { name: 'LaTeX', extension: 'tex', write: latex },
};

export type TableFormat = keyof typeof TABLE_FORMATS;

/** A table as it is, and a chart as the numbers that it draws. */
export function asTable(figure: Figure): Table {
  if (figure.kind === 'table') return figure;
  const { id, title, note } = figure;
  if (figure.kind === 'venn') {
    const rows = figure.regions.map(({ count }, region) => [
      ...figure.sets.map((_, set) => ({ text: region & (1 << set) ? 'right' : 'wrong' })),
      countCell(count),
    ]);
    return { kind: 'table', id, title, note, columns: [...figure.sets, 'Pairs'], rows };
  }
  const plain = (value: number) => numberCell(value, (shown) => `${Number(shown.toPrecision(6))}`);
  const rows = figure.series.flatMap(({ name, points }) =>
    points.map(({ x, y, name: place }) => [
      { text: name },
      figure.kind === 'lines' ? plain(x) : { text: place ?? '' },
      plain(y),
    ]),
  );
  return { kind: 'table', id, title, note, columns: ['Series', figure.x.label, figure.y.label], rows };
}

export const recordLines = ({ rows }: Table) => rows.map(([item, value]) => oneLine(`${item.text}: ${value.text}`));

/** The table, with the record as a comment where the format has those. */
export function withRecord(table: Table, record: Table, format: TableFormat): string {
  const text = TABLE_FORMATS[format].write(table);
  if (format === 'csv' || table === record) return text;
  const lines = recordLines(record);
  if (format === 'latex') return `${lines.map((line) => `% ${line}\n`).join('')}${text}`;
  return `${text}\n<!--\n${lines.join('\n').replaceAll('>', '&gt;')}\n-->\n`;
}
