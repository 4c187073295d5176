import type { Pairs } from '../datasets/dataset.ts';

export interface ScoredPairs extends Pairs {
  readonly score: Float32Array;
}

/** Scores from 0 to 1 in steps of 0.001. Lower scores count in the first bin, and 1 in the last. */
export const HISTOGRAM_BINS = 1001;

/** Beyond this many twins, further copies are paired with the first one only. */
export const TWIN_LIMIT = 32;

/** What is kept of an all-pairs search, in memory that grows with the fragments and not with the pairs. */
export interface Survey {
  /** The number of fragments. */
  readonly size: number;
  /** Best first, with a < b: every pair from `listedFrom` up, and each fragment's nearest neighbours. */
  readonly pairs: ScoredPairs;
  /** A maximum spanning forest, best first. Its edges from a threshold up give the single-linkage clusters there. */
  readonly forest: ScoredPairs;
  /** Counts of all computed pairs, listed or not. */
  readonly histogram: Float64Array;
  /** No pair from this score up was left uncomputed: 0 where all were computed, null where the detector cannot say. */
  readonly exactFrom: number | null;
  /** Every computed pair from this score up is in `pairs`. */
  readonly listedFrom: number;
  /** For a copy past `TWIN_LIMIT`, the first of its twins, which stands for it in all other pairs; otherwise -1. */
  readonly foldedInto: Int32Array;
}

/** Scores are single precision, so a threshold is too: otherwise a score of 0.7 would fall short of 0.7. */
export function reaches(score: number, threshold: number): boolean {
  return score >= Math.fround(threshold);
}

export function binOf(score: number): number {
  // The nudge is more than single precision's rounding, so that 0.7 lands in bin 700.
  return Math.max(0, Math.min(HISTOGRAM_BINS - 1, Math.floor(score * (HISTOGRAM_BINS - 1) + 5e-5)));
}
