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
  /** The fragments that the detector cannot score. They are in no pair. */
  readonly abstaining: Uint32Array;
  readonly notes: readonly string[];
}

/** Single precision would leave a score of 0.7 short of 0.7, and the cosine of equal vectors short of 1. */
export const ROUNDING = 1e-6;

/** Whether a score counts as a clone. It agrees with the histogram's bins; NaN reaches nothing. */
export function reaches(score: number, threshold: number): boolean {
  return score + ROUNDING >= threshold;
}

export function binOf(score: number): number {
  if (score <= 0) return 0;
  return score >= 1 ? HISTOGRAM_BINS - 1 : ((score + ROUNDING) * (HISTOGRAM_BINS - 1)) | 0;
}

/** The lowest score in the bin. */
export function scoreOfBin(bin: number): number {
  return bin / (HISTOGRAM_BINS - 1);
}
