import type { LanguageId, Region } from '../code/language-ids.ts';
import type { Pairs, SourceFile } from '../datasets/dataset.ts';
import type { Job } from '../job.ts';
import type { Explanations } from '../llm/explanation.ts';
import type { Services } from '../services.ts';
import type { DetectorSettings } from './settings.ts';

/** All that a detector sees of a fragment. Ids, paths, groups and labels give the answer away, so they are not here. */
export interface Subject {
  readonly code: string;
  readonly language?: LanguageId;
  /** Not masked. */
  readonly explanation?: string;
  /** For a function cut from a file: that file, where its helpers and constants are, and its place there. */
  readonly context?: Region & { readonly text: string };
  /** For a folder: where each of its files stands in `code`. */
  readonly parts?: readonly (Region & { readonly language: LanguageId })[];
}

export type CloneType = 'T1' | 'T2' | 'VST3' | 'ST3' | 'MT3' | 'T4';

/** Takes the scores of an all-pairs search. Each unordered pair is given at most once. */
export interface PairSink {
  add(a: number, b: number, score: number): void;
  /** The scores of `a` against each of `others`. */
  addRow(a: number, others: Uint32Array, scores: Float32Array): void;
}

export interface Vectors {
  readonly dimensions: number;
  /** One unit vector for each subject, row after row; zeros where the detector abstains. */
  readonly values: Float32Array;
}

/** A detector that has read a list of subjects, which it names by index. Scores run up to 1. */
export interface Scorer<Evidence = unknown> {
  /** Why the subject cannot be scored at all, as a sentence, or undefined where it can. */
  abstention(subject: number): string | undefined;
  /** One score for each pair; NaN, never 0, where the detector abstains. */
  score(pairs: Pairs, job: Job): Promise<Float32Array>;
  /** Made only for the pair on screen. It must survive structured cloning. */
  evidence(a: number, b: number, job: Job): Promise<Evidence>;
  /** Subjects with equal keys score the same against everything, and 1 against each other. */
  twinKey(subject: number): string | number;
  /**
   * Gives the sink the pairs among `subjects` (ascending, none abstaining) of which at least one is `firstNew` or later.
   * Resolves to the lowest score down to which no pair is missing: 0 where it gave all, null where it cannot say.
   */
  search(subjects: Uint32Array, firstNew: number, sink: PairSink, job: Job): Promise<number | null>;
  /** Rows by columns, row after row, NaN for abstentions. Only where 65,000 cells take tens of milliseconds. */
  tile?(rows: Uint32Array, columns: Uint32Array): Promise<Float32Array>;
  /** Scores code or prose from outside the list against every subject. */
  query?(subject: Subject, job: Job): Promise<Float32Array>;
  cloneType?(a: number, b: number): CloneType | undefined;
  readonly vectors?: Vectors;
  /** Set where something that it would use failed to load. Its results are shown, but not stored. */
  readonly isProvisional?: boolean;
  /** Sentences that users should read beside the scores, such as how many texts were embedded in several pieces. Scoring can add some. */
  readonly notes?: readonly string[];
}

export interface DetectorContext {
  readonly settings: DetectorSettings;
  readonly template: readonly Pick<SourceFile, 'text' | 'language'>[];
  readonly services: Services;
  /** What LLMs wrote for the study: variants of its explanations, and judgements of pairs. */
  readonly written?: Explanations;
  /** Another detector on the same subjects, prepared at most once. */
  scorer(detector: string, job: Job): Promise<Scorer>;
}

export interface Detector<Evidence = unknown> {
  /** Everything but the subjects that decides the scores, a version number included. Stored results are keyed by it. */
  fingerprint(context: DetectorContext): string;
  prepare(subjects: readonly Subject[], context: DetectorContext, job: Job): Promise<Scorer<Evidence>>;
}
