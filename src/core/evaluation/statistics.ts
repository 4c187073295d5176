import { bisectLeft, bisectRight, mean } from 'd3-array';
import jStat from 'jstat';

export interface Correlation {
  /** NaN where there are fewer than two values, or one side does not vary. */
  readonly coefficient: number;
  /** Two-sided, from Student's t. */
  readonly p: number;
}

/** The regularised incomplete beta function. */
const beta = (x: number, a: number, b: number) => jStat.ibeta(x, a, b) as number;

export function pearson(xs: Float64Array, ys: Float64Array): Correlation {
  const [meanX, meanY] = [mean(xs) ?? 0, mean(ys) ?? 0];
  let [xy, xx, yy] = [0, 0, 0];
  for (let at = 0; at < xs.length; at++) {
    xy += (xs[at] - meanX) * (ys[at] - meanY);
    xx += (xs[at] - meanX) ** 2;
    yy += (ys[at] - meanY) ** 2;
  }
  const coefficient = Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy)));
  const hasP = xs.length > 2 && !Number.isNaN(coefficient);
  return { coefficient, p: hasP ? beta(1 - coefficient ** 2, (xs.length - 2) / 2, 0.5) : Number.NaN };
}

/** Ties share the mean of their ranks. */
function ranks(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  return values.map((value) => (bisectLeft(sorted, value) + bisectRight(sorted, value)) / 2);
}

export const spearman = (xs: Float64Array, ys: Float64Array): Correlation => pearson(ranks(xs), ranks(ys));

/** The two-sided p-value of McNemar's exact test, from the numbers of pairs that only one of two detectors gets right. */
export function mcNemar(onlyFirst: number, onlySecond: number): number {
  if (Math.abs(onlyFirst - onlySecond) <= 1) return 1;
  return Math.min(1, 2 * beta(0.5, Math.max(onlyFirst, onlySecond), Math.min(onlyFirst, onlySecond) + 1));
}

/** Adjusts p-values for their number (Holm, 1979). */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let highest = 0;
  for (const [rank, at] of [...ps.keys()].sort((one, other) => ps[one] - ps[other]).entries()) {
    highest = Math.max(highest, (ps.length - rank) * ps[at]);
    adjusted[at] = Math.min(1, highest);
  }
  return adjusted;
}
