import { formatCount, formatPercent } from '../format.ts';
import { type Interval, intervalOf } from './bootstrap.ts';
import type { Cell, Table } from './figure.ts';
import { type Confusion, METRICS, type Metric } from './metrics.ts';

type Format = (value: number) => string;

export const asDecimal: Format = (value) => value.toFixed(3).replace(/^-(?=0\.0+$)/, '');
/** For scores, thresholds and p-values, which may be very close to 0 or to 1. */
export function asFine(value: number): string {
  if (value !== 0 && Math.abs(value) < 0.001) return value.toExponential(1);
  return value > 0.999 && value < 1 - 5e-7 ? `${Number(value.toFixed(6))}` : asDecimal(value);
}

const DURATIONS = { years: 31_557_600, days: 86_400, h: 3600, min: 60, s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 };

export const asDuration: Format = (seconds) => {
  const [unit, size] = Object.entries(DURATIONS).find(([, each]) => seconds >= each * 0.9995) ?? ['ns', 1e-9];
  const count = Number((seconds / size).toPrecision(3));
  return `${formatCount(count)} ${count === 1 ? unit.replace(/(?<=year|day)s/, '') : unit}`;
};

export function numberCell(value: number, format: Format = asDecimal, ends?: Interval): Cell {
  if (Number.isNaN(value)) return { text: '–', value };
  const hasEnds = ends && !Number.isNaN(ends[0]);
  const interval = hasEnds && {
    text: ends
      .map((end) => format(end))
      .join(' to ')
      .replace('% to', ' to'),
    ends,
  };
  return { text: format(value), value, ...(interval && { interval }) };
}

export const countCell = (count: number, pairs?: Cell['pairs']): Cell => ({
  ...numberCell(count, formatCount),
  ...(pairs && count > 0 && { pairs }),
});

const formatOf = (metric: Metric) => (metric === 'f1' || metric === 'mcc' ? asDecimal : formatPercent);

export function metricCell(metric: Metric, confusion: Confusion, resamples?: readonly Confusion[]): Cell {
  const measure = METRICS[metric];
  return numberCell(measure(confusion), formatOf(metric), resamples && intervalOf(resamples.map(measure)));
}

/** A column that no row has is left out, and a row that lacks a column is blank there. */
export type Row = Readonly<Record<string, Cell | string | undefined>>;

export function tableOf(id: string, title: string, rows: readonly Row[], note?: string): Table {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((name) => rows.some((row) => row[name] !== undefined));
  const cellOf = (cell: Row[string] = '') => (typeof cell === 'string' ? { text: cell } : cell);
  return { kind: 'table', id, title, columns, rows: rows.map((row) => columns.map((name) => cellOf(row[name]))), note };
}
