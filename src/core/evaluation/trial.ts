import { type Dataset, Label, Split } from '../datasets/dataset.ts';
import { type Blocks, blocksOf, Outcome, resample } from './bootstrap.ts';
import type { Choices } from './choices.ts';
import { bestThreshold, type Curve, confusionAt, curveOf, hasBothLabels } from './curves.ts';
import type { Confusion } from './metrics.ts';
import { ALL_PAIRS, isByNegative, type Kind, kindsOf, pairsIn, type Slice, slicesOf } from './slices.ts';
import type { SplitPairs } from './splits.ts';

/** A detector or an outside tool, with its scores. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
  /** One for each pair of the trial; NaN for an abstention, and throughout after a failure. */
  readonly scores: Float32Array;
  /** Chosen without these pairs. An outside tool has none. */
  readonly ownThreshold?: number;
  /** For a detector with weights: how many of the test fragments it saw in training. */
  readonly seen?: number;
  /** What decided the scores, for the record. */
  readonly made: string;
  /** Sentences to read beside the scores. */
  readonly notes: readonly string[];
  readonly failure?: string;
}

/** An entrant on the test pairs of a slice, at one threshold. */
export interface Result {
  /** NaN where none could be chosen without the test pairs. The counts are then NaN too. */
  readonly threshold: number;
  readonly curve: Curve;
  readonly confusion: Confusion;
  /** A value of `Outcome` for each test pair of the slice. */
  readonly outcomes: Uint8Array;
  readonly resamples: readonly Confusion[];
}

export const isScored = ({ threshold }: Result) => !Number.isNaN(threshold);
export const isRight = (outcome: number) => outcome === Outcome.tp || outcome === Outcome.tn;

export function outcomeOf(label: number, score: number, threshold: number): number {
  if (label === Label.clone) return score >= threshold ? Outcome.tp : Outcome.fn;
  return score < threshold ? Outcome.tn : Outcome.fp;
}

function outcomesOf(labels: Int8Array, scores: Float32Array, among: Uint32Array, threshold: number): Uint8Array {
  const outcomes = new Uint8Array(among.length);
  for (let at = 0; at < among.length; at++) outcomes[at] = outcomeOf(labels[among[at]], scores[among[at]], threshold);
  return outcomes;
}

const NO_CONFUSION = { tp: Number.NaN, fn: Number.NaN, fp: Number.NaN, tn: Number.NaN };

/** Entrants on the labelled pairs of one data set. Each figure is worked out once, when it is first asked for. */
export class Trial {
  readonly kinds: readonly Kind[];
  readonly slices: readonly Slice[];
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly name: string,
    readonly dataset: Dataset,
    readonly pairs: SplitPairs,
    readonly choices: Choices,
    readonly entrants: readonly Entrant[],
  ) {
    this.kinds = kindsOf(pairs, this.among(ALL_PAIRS));
    this.slices = slicesOf(this.kinds);
  }

  slice(id: string | undefined): Slice {
    return this.slices.find((slice) => slice.id === id) ?? ALL_PAIRS;
  }

  among(slice: Slice, side: number = Split.test): Uint32Array {
    return this.once(['among', slice.id, side], () => pairsIn(this.pairs, slice, side));
  }

  curve({ id, scores }: Entrant, slice: Slice): Curve {
    return this.once(['curve', id, slice.id], () => curveOf(this.pairs.label, scores, this.among(slice)));
  }

  /**
   * The most accurate on the training pairs, else the entrant's own. As in the studies, each kind of non-clone gets a
   * threshold of its own, and the types of clone share one.
   */
  threshold(entrant: Entrant, slice: Slice): number {
    const chosenOn = isByNegative(slice) ? slice : ALL_PAIRS;
    return this.once(['threshold', entrant.id, chosenOn.id], () => {
      const training = curveOf(this.pairs.label, entrant.scores, this.among(chosenOn, Split.train));
      if (hasBothLabels(training)) return bestThreshold(training);
      return chosenOn.kind ? this.threshold(entrant, ALL_PAIRS) : (entrant.ownThreshold ?? Number.NaN);
    });
  }

  result(entrant: Entrant, slice: Slice, threshold = this.threshold(entrant, slice)): Result {
    return this.once(['result', entrant.id, slice.id, threshold], (): Result => {
      const curve = this.curve(entrant, slice);
      const outcomes = outcomesOf(this.pairs.label, entrant.scores, this.among(slice), threshold);
      if (Number.isNaN(threshold) || curve.clones.scores.length + curve.nonClones.scores.length === 0) {
        return { threshold: Number.NaN, curve, confusion: NO_CONFUSION, outcomes, resamples: [] };
      }
      const resamples = resample(outcomes, this.blocks(slice), this.choices.seed);
      return { threshold, curve, confusion: confusionAt(curve, threshold), outcomes, resamples };
    });
  }

  private blocks(slice: Slice): Blocks {
    return this.once(['blocks', slice.id], () => blocksOf(this.dataset.fragments, this.pairs, this.among(slice)));
  }

  private once<T>(parts: readonly (string | number)[], make: () => T): T {
    const key = JSON.stringify(parts);
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as T;
  }
}
