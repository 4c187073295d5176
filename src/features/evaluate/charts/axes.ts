import { range } from 'd3-array';
import { asDuration } from '../../../core/evaluation/cells.ts';
import type { Axis, Point } from '../../../core/evaluation/figure.ts';

/** From a microsecond to a century, each named by a round number. */
const DURATIONS = [1e-6, 1e-3, 1, 60, 3600, 86_400, 2_592_000, 31_557_600, 3_155_760_000];

export function formatOn({ unit }: Axis): (value: number) => string {
  if (unit === 'seconds') return asDuration;
  const style = unit === 'share' ? 'percent' : 'decimal';
  return new Intl.NumberFormat('en', {
    style,
    maximumSignificantDigits: 3,
    maximumFractionDigits: 0,
    roundingPriority: 'morePrecision',
  }).format;
}

function scaleOf({ domain, isLog, unit }: Axis, values: readonly number[]) {
  if (unit === 'seconds') {
    const first = DURATIONS.findLastIndex((duration) => duration <= Math.min(...values));
    const ticks = DURATIONS.slice(Math.max(0, first));
    return { ticks, domain: [ticks[0], ticks[ticks.length - 1]] };
  }
  if (!domain) return { allowDecimals: false };
  const [low, high] = domain;
  if (isLog) return { domain, ticks: range(1, Math.log10(high) + 1).map((power) => 10 ** power) };
  const steps = low < 0 && high === 1 ? 4 * (high - low) : 4;
  return { domain, ticks: range(steps + 1).map((step) => low + (step * (high - low)) / steps) };
}

export const AXIS_STYLE = { stroke: 'var(--strong-line)', tick: { fill: 'var(--muted)' } };

/** The props of a Recharts axis of numbers. */
export function numberAxis(axis: Axis, points: readonly Point[], side: 'x' | 'y') {
  const scale = scaleOf(
    axis,
    points.map((point) => point[side]),
  );
  const kind = { type: 'number', scale: axis.isLog ? 'log' : 'auto', interval: 0 } as const;
  return { ...AXIS_STYLE, ...kind, ...scale, tickFormatter: formatOn(axis) };
}
