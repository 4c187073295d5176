import { Label, type ListedPairs, Split } from '../datasets/dataset.ts';
import { binOf, HISTOGRAM_BINS, scoreOfBin } from '../pairs/survey.ts';

/** The pairs of one label. */
export interface Tally {
  readonly scored: number;
  readonly abstained: number;
  /** For each threshold from 0 to 1 in steps of 0.001, how many scored pairs reach it. */
  readonly reaching: Uint32Array;
}

export interface Curve {
  readonly clones: Tally;
  readonly nonClones: Tally;
}

/** Clones against one kind of non-clone. */
export interface KindCurves {
  /** The non-clones' type, such as "similar"; empty where they have none. */
  readonly kind: string;
  /** The pairs that figures are reported on: all but the training pairs, or all where that would leave none. */
  readonly reported: Curve;
  /** The most accurate threshold on the training pairs. Absent where there are not both those and others. */
  readonly trainThreshold?: number;
}

export interface Rates {
  /** The share of scored clones that are called clones. */
  readonly recallE: number;
  /** The share of scored non-clones that are called non-clones. */
  readonly recallI: number;
  /** Their mean, which is the accuracy on a balanced set. */
  readonly accuracy: number;
}

export function ratesAt({ clones, nonClones }: Curve, threshold: number): Rates {
  const bin = binOf(threshold);
  const recallE = clones.reaching[bin] / clones.scored;
  const recallI = 1 - nonClones.reaching[bin] / nonClones.scored;
  return { recallE, recallI, accuracy: (recallE + recallI) / 2 };
}

/** The accuracy where every abstention counts as a mistake. */
export function strictAccuracyAt({ clones, nonClones }: Curve, threshold: number): number {
  const bin = binOf(threshold);
  const rightClones = clones.reaching[bin] / (clones.scored + clones.abstained);
  const rightOthers = (nonClones.scored - nonClones.reaching[bin]) / (nonClones.scored + nonClones.abstained);
  return (rightClones + rightOthers) / 2;
}

export function hasBothLabels({ clones, nonClones }: Curve): boolean {
  return clones.scored > 0 && nonClones.scored > 0;
}

/** Of equally accurate thresholds the middle one, which leaves most room on both sides. */
export function bestThreshold(curve: Curve): number {
  const accuracies = Array.from({ length: HISTOGRAM_BINS }, (_, bin) => ratesAt(curve, scoreOfBin(bin)).accuracy);
  const best = Math.max(...accuracies);
  const bins = accuracies.flatMap((accuracy, bin) => (accuracy > best - 1e-12 ? [bin] : []));
  return scoreOfBin(bins[bins.length >> 1] ?? 0);
}

function tally(scores: Float32Array, includes: (pair: number) => boolean): Tally {
  const reaching = new Uint32Array(HISTOGRAM_BINS);
  let abstained = 0;
  for (let pair = 0; pair < scores.length; pair++) {
    if (!includes(pair)) continue;
    if (Number.isNaN(scores[pair])) abstained++;
    else reaching[binOf(scores[pair])]++;
  }
  for (let bin = HISTOGRAM_BINS - 2; bin >= 0; bin--) reaching[bin] += reaching[bin + 1];
  return { scored: reaching[0], abstained, reaching };
}

export function curvesByKind({ label, split, type, typeNames }: ListedPairs, scores: Float32Array): KindCurves[] {
  const bySplit = (includes: (pair: number) => boolean) => ({
    train: tally(scores, (pair) => includes(pair) && split[pair] === Split.train),
    held: tally(scores, (pair) => includes(pair) && split[pair] !== Split.train),
    all: tally(scores, includes),
  });
  const clones = bySplit((pair) => label[pair] === Label.clone);
  const kinds = new Set(type.filter((_, pair) => label[pair] === Label.nonClone));
  return Array.from(kinds, (kind): KindCurves => {
    const nonClones = bySplit((pair) => label[pair] === Label.nonClone && type[pair] === kind);
    const on = (part: keyof typeof clones): Curve => ({ clones: clones[part], nonClones: nonClones[part] });
    return hasBothLabels(on('train')) && hasBothLabels(on('held'))
      ? { kind: typeNames[kind], reported: on('held'), trainThreshold: bestThreshold(on('train')) }
      : { kind: typeNames[kind], reported: on('all') };
  }).sort((one, other) => one.kind.localeCompare(other.kind, 'en'));
}
