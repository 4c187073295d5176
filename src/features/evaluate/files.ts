import type { Figure, Report, Table } from '../../core/evaluation/figure.ts';
import { asTable, TABLE_FORMATS, type TableFormat, withRecord } from '../../core/evaluation/table-text.ts';
import { pngOf, svgOf } from './charts/picture.ts';

interface FigureFile {
  readonly format: string;
  readonly name: string;
  make(): Promise<Blob>;
}

/** The ways in which a figure on the screen can be saved. */
export function filesOf(figure: Figure, record: Table): FigureFile[] {
  const text = (format: TableFormat): FigureFile => ({
    format: TABLE_FORMATS[format].name,
    name: `${figure.id}.${TABLE_FORMATS[format].extension}`,
    make: async () => new Blob([withRecord(asTable(figure), record, format)]),
  });
  if (figure.kind === 'table') return [text('csv'), text('markdown'), text('latex')];
  const svg = () => svgOf(figure, record);
  return [
    { format: 'SVG', name: `${figure.id}.svg`, make: async () => new Blob([svg()], { type: 'image/svg+xml' }) },
    { format: 'PNG', name: `${figure.id}.png`, make: () => pngOf(svg()) },
    text('csv'),
  ];
}

export async function zipOf({ figures, record }: Report): Promise<Blob> {
  const { zipSync } = await import('fflate');
  const entries: Record<string, Uint8Array> = {};
  for (const { name, make } of [...figures, record].flatMap((figure) => filesOf(figure, record))) {
    entries[name] = new Uint8Array(await (await make()).arrayBuffer());
  }
  return new Blob([zipSync(entries, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
