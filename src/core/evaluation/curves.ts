import { bisectLeft } from 'd3-array';
import { Label } from '../datasets/dataset.ts';
import { ascending } from './ascending.ts';
import { type Confusion, METRICS, type Metric } from './metrics.ts';

/** The pairs of one label. */
export interface Tally {
  /** Ascending. */
  readonly scores: Float32Array;
  readonly abstained: number;
}

/** All that the figures at any threshold follow from. A pair is called a clone from the threshold up. */
export interface Curve {
  readonly clones: Tally;
  readonly nonClones: Tally;
}

export const sizeOf = ({ scores, abstained }: Tally) => scores.length + abstained;

/** Of the pairs at the indices `among`, or of all. Labels are 0 or 1, and NaN is an abstention. */
export function curveOf(labels: ArrayLike<number>, scores: ArrayLike<number>, among?: Uint32Array): Curve {
  const count = (among ?? scores).length;
  // Each label has its own half of `kept`, and its own count in `scored` and `abstained`.
  const kept = new Float32Array(2 * count);
  const [scored, abstained] = [new Uint32Array(2), new Uint32Array(2)];
  for (let at = 0; at < count; at++) {
    const pair = among ? among[at] : at;
    const label = labels[pair];
    if (Number.isNaN(scores[pair])) abstained[label]++;
    else kept[label * count + scored[label]++] = scores[pair];
  }
  const tally = (label: number): Tally => ({
    scores: ascending(kept.subarray(label * count, label * count + scored[label])),
    abstained: abstained[label],
  });
  return { clones: tally(Label.clone), nonClones: tally(Label.nonClone) };
}

export function hasBothLabels({ clones, nonClones }: Curve): boolean {
  return clones.scores.length > 0 && nonClones.scores.length > 0;
}

export function withoutAbstentions({ clones, nonClones }: Curve): Curve {
  return { clones: { ...clones, abstained: 0 }, nonClones: { ...nonClones, abstained: 0 } };
}

/** Given how many of the scored clones and non-clones lie below the threshold. */
function confusionOf({ clones, nonClones }: Curve, lowClones: number, lowNonClones: number): Confusion {
  return {
    tp: clones.scores.length - lowClones,
    fn: lowClones + clones.abstained,
    fp: nonClones.scores.length - lowNonClones + nonClones.abstained,
    tn: lowNonClones,
  };
}

export function confusionAt(curve: Curve, threshold: number): Confusion {
  return confusionOf(curve, bisectLeft(curve.clones.scores, threshold), bisectLeft(curve.nonClones.scores, threshold));
}

export const justAbove = (score: number) => score + (Math.abs(score) || 1) * 1e-6;

/**
 * Visits the thresholds at which a metric can peak: those that call no pair a clone or all, and those just above a run
 * of non-clones. Each lies midway between two scores, which leaves most room on both sides.
 */
function sweep(curve: Curve, visit: (confusion: Confusion, threshold: number) => void): void {
  const [clones, nonClones] = [curve.clones.scores, curve.nonClones.scores];
  let lowClones = clones.length;
  let lowNonClones = nonClones.length;
  let above = Number.NaN;
  while (lowClones + lowNonClones > 0) {
    const clone = lowClones > 0 ? clones[lowClones - 1] : -Infinity;
    const nonClone = lowNonClones > 0 ? nonClones[lowNonClones - 1] : -Infinity;
    const score = Math.max(clone, nonClone);
    if (Number.isNaN(above)) visit(confusionOf(curve, lowClones, lowNonClones), justAbove(score));
    else if (nonClone === score) visit(confusionOf(curve, lowClones, lowNonClones), (score + above) / 2);
    above = score;
    if (clone === nonClone) {
      while (lowClones > 0 && clones[lowClones - 1] === score) lowClones--;
      while (lowNonClones > 0 && nonClones[lowNonClones - 1] === score) lowNonClones--;
    } else if (clone > nonClone) {
      while (lowClones > 0 && clones[lowClones - 1] > nonClone) above = clones[--lowClones];
    } else while (lowNonClones > 0 && nonClones[lowNonClones - 1] > clone) above = nonClones[--lowNonClones];
  }
  if (!Number.isNaN(above)) visit(confusionOf(curve, 0, 0), above);
}

/** Of equally good thresholds the middle one. NaN where nothing is scored. */
export function bestThreshold(curve: Curve, metric: Metric = 'accuracy'): number {
  const measure = METRICS[metric];
  const thresholds: number[] = [];
  let best = -Infinity;
  sweep(curve, (confusion, threshold) => {
    const value = measure(confusion);
    if (value > best + 1e-12) {
      best = value;
      thresholds.length = 0;
    }
    if (value > best - 1e-12) thresholds.push(threshold);
  });
  return thresholds[thresholds.length >> 1] ?? Number.NaN;
}

/** The area under the ROC curve, with a tie counting half, and the average precision. */
export function areasOf(curve: Curve): { roc: number; averagePrecision: number } {
  const [clones, nonClones] = [curve.clones.scores, curve.nonClones.scores];
  const [allClones, allNonClones] = [sizeOf(curve.clones), sizeOf(curve.nonClones)];
  let wins = 0;
  let precisions = 0;
  for (let at = 0, first = 0, below = 0, upTo = 0; at < clones.length; at++) {
    if (clones[at] > clones[first]) first = at;
    while (below < nonClones.length && nonClones[below] < clones[at]) below++;
    while (upTo < nonClones.length && nonClones[upTo] <= clones[at]) upTo++;
    wins += (below + upTo) / 2;
    precisions += (clones.length - first) / (clones.length - first + allNonClones - below);
  }
  const averagePrecision = allClones + allNonClones > 0 ? precisions / (allClones || 1) : Number.NaN;
  return { roc: wins / (allClones * allNonClones), averagePrecision };
}
