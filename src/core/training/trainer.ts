import type { ListedPairs } from '../datasets/dataset.ts';
import type { DetectorContext, Subject } from '../detectors/detector.ts';
import type { Job } from '../job.ts';
import type { OptionSpec, TrainingOptions } from './options.ts';
import type { Tensors, Values } from './tensors.ts';

/** Pairs to learn from. Each is labelled as a clone or as none. */
export type Examples = ListedPairs;

export interface TrainingData {
  /** Only those that may be learned from: none that stands in test pairs alone. */
  readonly subjects: readonly Subject[];
  readonly training: Examples;
  /** Held out from the training pairs, for early stopping and the threshold. */
  readonly validation: Examples;
}

/** One point of the learning curve. */
export interface CurvePoint {
  /** With a fraction, for a point within an epoch. */
  readonly epoch: number;
  /** The mean training loss since the last point. Absent before the first step. */
  readonly loss?: number;
  /** Set at the start and at the end of each epoch. */
  readonly validationLoss?: number;
}

export interface TrainingRun {
  readonly job: Job;
  /** Gets the whole curve each time that it grows. */
  onCurve?(curve: readonly CurvePoint[]): void;
  /** A checkpoint of this same run, to go on from. */
  readonly resumeFrom?: Uint8Array;
  saveCheckpoint?(checkpoint: Uint8Array): Promise<void>;
}

/** All that a detector needs to score. */
export interface Weights {
  readonly tensors: Tensors<Values>;
  /** JSON: a vocabulary, the base model's name, and the like. */
  readonly config: Readonly<Record<string, unknown>>;
}

export interface Trainer {
  /** Pairs with a subject that it cannot read are neither learned from nor held out. */
  canRead(subject: Subject): boolean | Promise<boolean>;
  /** What such a subject lacks, to follow "with". */
  readonly lack: string;
  train(data: TrainingData, options: TrainingOptions, context: DetectorContext, run: TrainingRun): Promise<Weights>;
}

/** A registry entry's `training`. Screens import it, so it must import nothing heavy. */
export interface Trainable extends OptionSpec {
  /** `id` and `threshold` are in the JSON file that `npm run train` writes beside the weights. */
  readonly shipped?: { readonly url: URL; readonly id: string; readonly threshold: number };
  /** Set where it learns from code alone, so that labels serve only to choose its threshold. */
  readonly isSelfSupervised?: boolean;
  /** Where it differs from the published method, a sentence each. */
  readonly departures: readonly string[];
  load(): Promise<Trainer>;
}
