import { type Dataset, type Pairs, Split } from '../datasets/dataset.ts';
import type { Analysis } from '../detectors/analysis.ts';
import { defaultThreshold, detectorEntry, readsExplanations } from '../detectors/registry.ts';
import { explanationOf } from '../detectors/subjects.ts';
import { pinnedName } from '../embedding/default-model.ts';
import { messageOf } from '../fault.ts';
import { isCancellation, type Job } from '../job.ts';
import { countSources } from '../llm/explanation.ts';
import { ROUNDING } from '../pairs/survey.ts';
import type { TrainedModel } from '../training/model.ts';
import type { TrainingRequest } from '../training/train.ts';
import { loadWeights, weightsId } from '../training/weights.ts';
import type { Choices } from './choices.ts';
import { hasClonesAndOthers, type MarkedPair } from './labelled-pairs.ts';
import { outsideEntrant } from './outside-entrant.ts';
import { OUTSIDE_PREFIX, type OutsideScores } from './outside-scores.ts';
import { cachedScores, type Scored } from './scoring.ts';
import { seenCount } from './seen.ts';
import { fragmentsOn, type SplitPairs, splitPairs } from './splits.ts';
import { type Entrant, Trial } from './trial.ts';

/** A labelled data set, and the means to score it and to train on it. */
export interface Benchmark {
  readonly name: string;
  readonly dataset: Dataset;
  readonly analysis: Analysis;
  readonly marks: readonly MarkedPair[];
  readonly outside: readonly OutsideScores[];
  /** Takes the place of `cachedScores` where scores are kept elsewhere. */
  score?(detector: string, pairs: Pairs, job: Job): Promise<Scored>;
  train(request: TrainingRequest, job: Job): Promise<TrainedModel>;
}

/** The versions, models and settings behind a detector's scores. */
async function provenance({ dataset, analysis }: Benchmark, detector: string): Promise<string[]> {
  const { settings, written = new Map() } = analysis;
  const entries = [detector, ...(detectorEntry(detector).drawsOn ?? [])].map(detectorEntry);
  const parts = [`Result key ${(await analysis.resultKey(detector)).slice(0, 12)}.`];
  if (entries.some(({ needs }) => needs.includes('model'))) {
    parts.push(`Embedding model ${pinnedName(settings.embeddingModel)}.`);
  }
  if (entries.some(({ id }) => id === 'behaviour')) parts.push(`Differences: ${settings.differenceKinds.join(', ')}.`);
  if (readsExplanations(detector) && !entries[0].storedVariant) {
    const sources = countSources(dataset.fragments.map((fragment) => explanationOf(fragment, written)));
    parts.push(...sources.map(([source, count]) => `${count} explanations from ${source}.`));
  }
  const weights = weightsId(detector, settings);
  if (weights) {
    const { trainedOn, options } = (await loadWeights(detector, analysis)).card;
    const given = Object.entries(options).map((option) => option.join(' '));
    parts.push(`Weights ${weights.slice(0, 12)}, trained on ${trainedOn} with ${given.join(', ')}.`);
  }
  return parts;
}

/** A detector that fails stays in the tables, with the reason. */
export function failedEntrant(detector: string, pairs: Pairs, error: unknown, job: Job): Entrant {
  job.signal.throwIfAborted();
  if (isCancellation(error)) throw error;
  const scores = new Float32Array(pairs.a.length).fill(Number.NaN);
  return {
    id: detector,
    name: detectorEntry(detector).name,
    scores,
    made: 'Failed.',
    notes: [],
    failure: messageOf(error),
  };
}

export async function enter(benchmark: Benchmark, detector: string, pairs: SplitPairs, job: Job): Promise<Entrant> {
  const { analysis } = benchmark;
  const { name, readsWholeSet } = detectorEntry(detector);
  try {
    const { scores, notes, cautions } = await (benchmark.score?.(detector, pairs, job) ??
      cachedScores(analysis, detector, pairs, job));
    const tested = fragmentsOn(pairs, Split.test, analysis.subjects.length).map(
      (fragment) => analysis.subjects[fragment],
    );
    const whole = readsWholeSet ? ['Its scores depend on the whole set, whose code it reads without labels.'] : [];
    return {
      id: detector,
      name,
      scores,
      ownThreshold: defaultThreshold(detector, analysis.settings) - ROUNDING,
      seen: await seenCount(analysis, detector, tested),
      made: [...(await provenance(benchmark, detector)), ...notes].join(' '),
      notes: [...whole, ...cautions],
    };
  } catch (error) {
    return failedEntrant(detector, pairs, error, job);
  }
}

/** `ids` are detectors, and outside tools after `OUTSIDE_PREFIX`. Without both labels, nothing is scored. */
export async function runTrial(benchmark: Benchmark, ids: readonly string[], choices: Choices, job: Job) {
  const { name, dataset, marks, outside } = benchmark;
  const pairs = splitPairs(dataset, marks, choices);
  const entrants: Entrant[] = [];
  for (const id of hasClonesAndOthers(pairs) ? new Set(ids) : []) {
    const given = outside.find((scores) => OUTSIDE_PREFIX + scores.name === id);
    entrants.push(given ? outsideEntrant(given, dataset, pairs) : await enter(benchmark, id, pairs, job));
  }
  return new Trial(name, dataset, pairs, choices, entrants);
}
