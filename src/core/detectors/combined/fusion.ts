import type { LanguageId } from '../../code/language-ids.ts';
import type { Subject } from '../detector.ts';

/** The detectors that are fused, in the order in which their scores are passed. */
export const SIGNALS = ['syntax', 'behaviour', 'explain', 'code-embedding'] as const;

export type Signal = (typeof SIGNALS)[number];

/** Embedding code takes longest, so it is done only for the pairs where the fit found that it helps. */
export const COSTLY_SIGNAL = 'code-embedding' satisfies Signal;

/** A signal's effect is piecewise linear between these scores. */
const KNOTS: Record<Signal, readonly number[]> = {
  syntax: [0, 0.2, 0.35, 0.5, 0.7, 0.9, 0.999, 1],
  behaviour: [0, 0.15, 0.3, 0.45, 0.55, 0.7, 0.8, 0.95, 1],
  explain: [0.2, 0.6, 0.8, 0.9, 1],
  'code-embedding': [0.2, 0.5, 0.7, 0.85, 1],
};

/** A logistic model of one set of signals. No weight is negative, so a higher score never lowers the probability. */
export interface Fusion {
  readonly bias: number;
  readonly weights: readonly number[];
}

/** By set of signals. A set is missing where the costly signal adds nothing to the others. */
export type Fusions = Readonly<Record<string, Fusion>>;

const DIALECTS: Partial<Record<LanguageId, LanguageId>> = { typescript: 'javascript', tsx: 'javascript', cpp: 'c' };

/** Across languages even clones share little syntax, so there its score is left out. */
export function tellingScores(scores: number[], { language: one }: Subject, { language: other }: Subject): number[] {
  const isAcross = one && other && (DIALECTS[one] ?? one) !== (DIALECTS[other] ?? other);
  return isAcross ? scores.with(SIGNALS.indexOf('syntax'), Number.NaN) : scores;
}

/** The name of the set of signals that have a score. Each set has a model of its own, so nothing is imputed. */
export function signalSet(scores: readonly number[]): string {
  return SIGNALS.filter((_, at) => !Number.isNaN(scores[at])).join('+');
}

/** How far each score has climbed, from 0 to 1, through each stretch between its signal's knots. */
export function featuresOf(scores: readonly number[]): number[] {
  const features: number[] = [];
  for (const [at, signal] of SIGNALS.entries()) {
    if (Number.isNaN(scores[at])) continue;
    const knots = KNOTS[signal];
    for (let knot = 1; knot < knots.length; knot++) {
      const climbed = (scores[at] - knots[knot - 1]) / (knots[knot] - knots[knot - 1]);
      features.push(Math.max(0, Math.min(1, climbed)));
    }
  }
  return features;
}

export function probabilityOf({ bias, weights }: Fusion, features: readonly number[]): number {
  const logOdds = features.reduce((sum, feature, at) => sum + feature * weights[at], bias);
  return 1 / (1 + Math.exp(-logOdds));
}

/** NaN where no signal has a score. */
export function fuse(models: Fusions, scores: readonly number[]): number {
  const model = models[signalSet(scores)];
  return model ? probabilityOf(model, featuresOf(scores)) : Number.NaN;
}
