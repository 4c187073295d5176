import { quantile } from 'd3-array';
import type { Fragment, Pairs } from '../datasets/dataset.ts';
import { seededRandom } from '../random.ts';
import type { Confusion } from './metrics.ts';

export const RESAMPLES = 1000;
export const FEWEST_BLOCKS = 5;
/** Further blocks are dealt round among these. Sums of independent blocks are independent too. */
const MOST_BLOCKS = 500;

export type Interval = readonly [low: number, high: number];

/** The sets of pairs that are resampled together. */
export interface Blocks {
  readonly count: number;
  /** For each pair in turn, its block. */
  readonly of: Uint16Array;
}

function blocksBy(
  groupOf: (fragment: number) => string | number,
  fragments: readonly Fragment[],
  { a, b }: Pairs,
  among: Uint32Array,
): Blocks {
  const numbers = new Map<string | number, number>();
  const ofFragment = new Int32Array(fragments.length).fill(-1);
  const of = new Uint16Array(among.length);
  for (let at = 0; at < among.length; at++) {
    const first = (at % 2 && fragments[a[among[at]]].group !== undefined ? b : a)[among[at]];
    if (ofFragment[first] < 0) {
      const key = groupOf(first);
      ofFragment[first] = numbers.get(key) ?? numbers.size;
      numbers.set(key, ofFragment[first]);
    }
    of[at] = ofFragment[first] % MOST_BLOCKS;
  }
  return { count: Math.min(numbers.size, MOST_BLOCKS), of };
}

/**
 * Pairs that share a problem or a fragment are right or wrong together, so resampling single pairs would make intervals
 * too narrow. A block holds a group's pairs, and a pair across two groups goes to one of them. With too few groups, it
 * holds the pairs of one fragment.
 */
export function blocksOf(fragments: readonly Fragment[], pairs: Pairs, among: Uint32Array): Blocks {
  for (const groupOf of [(fragment: number) => fragments[fragment].group ?? fragment, (fragment: number) => fragment]) {
    const blocks = blocksBy(groupOf, fragments, pairs, among);
    if (blocks.count >= FEWEST_BLOCKS) return blocks;
  }
  return { count: Math.min(among.length, MOST_BLOCKS), of: Uint16Array.from(among, (_, at) => at % MOST_BLOCKS) };
}

export const Outcome = { tp: 0, fn: 1, fp: 2, tn: 3 } as const;

/**
 * The block bootstrap of the pairs' outcomes. The same seed draws the same blocks for every detector, so their
 * resamples are paired. Those that lack clones or non-clones are left out.
 */
export function resample(outcomes: Uint8Array, { count, of }: Blocks, seed: number): Confusion[] {
  const cells = new Uint32Array(4 * count);
  for (let at = 0; at < outcomes.length; at++) cells[4 * of[at] + outcomes[at]]++;
  const random = seededRandom(seed);
  return Array.from({ length: RESAMPLES }, () => {
    const sum = { tp: 0, fn: 0, fp: 0, tn: 0 };
    for (let draw = 0; draw < count; draw++) {
      const block = 4 * Math.floor(random() * count);
      sum.tp += cells[block + Outcome.tp];
      sum.fn += cells[block + Outcome.fn];
      sum.fp += cells[block + Outcome.fp];
      sum.tn += cells[block + Outcome.tn];
    }
    return sum;
  }).filter(({ tp, fn, fp, tn }) => tp + fn > 0 && fp + tn > 0);
}

/** The 95% percentile interval. */
export function intervalOf(resampled: readonly number[]): Interval {
  return [quantile(resampled, 0.025) ?? Number.NaN, quantile(resampled, 0.975) ?? Number.NaN];
}
