import { contentKey } from '../cache.ts';
import { Analysis } from '../detectors/analysis.ts';
import { detectorEntry } from '../detectors/registry.ts';
import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import type { TrainedModel } from '../training/model.ts';
import { resolveOptions } from '../training/options.ts';
import type { Trainable } from '../training/trainer.ts';
import { withModel } from '../training/weights.ts';
import { type Benchmark, enter, failedEntrant } from './benchmark.ts';
import type { Choices } from './choices.ts';
import { hasClonesAndOthers } from './labelled-pairs.ts';
import { dataKey } from './scoring.ts';
import { ALL_PAIRS } from './slices.ts';
import { type SplitPairs, splitPairs } from './splits.ts';
import { type Entrant, Trial } from './trial.ts';

/** A detector as it came from the data set at that place in the list. */
export const gridId = (detector: string, trainedOn: number) => `${detector}@${trainedOn}`;

interface Ground extends Benchmark {
  readonly pairs: SplitPairs;
}

async function trainOn(ground: Ground, detector: string, trainable: Trainable, { seed, epochs }: Choices, job: Job) {
  const { name, analysis, pairs } = ground;
  if (pairs.splitBy === 'none') throw new Fault(`${name} has no training pairs.`, 'Choose a split for it.');
  const options = resolveOptions(trainable, { seed, ...(epochs && { epochs }) });
  const taught = [dataKey(analysis.subjects, pairs), pairs.label.join(), pairs.split.join(), pairs.type.join()];
  // The weights that the detector has so far have no bearing on those that it will learn.
  const settings = { ...analysis.settings, trainedModels: { [detector]: { id: 'untrained', threshold: 0 } } };
  const version = await new Analysis(analysis.subjects, { ...analysis, settings }).resultKey(detector);
  const key = contentKey('trained', version, JSON.stringify(options), ...taught);
  const [stored] = await analysis.services.cache.getMany<TrainedModel>([key]);
  if (stored) return stored;
  const model = await ground.train({ detector, trainedOn: name, subjects: analysis.subjects, pairs, options }, job);
  await analysis.services.cache.putMany([[key, model]]);
  return model;
}

const within = (job: Job, cell: string): Job => ({
  ...job,
  report: (progress) => job.report({ ...progress, stage: `${cell}. ${progress.stage}` }),
});

/** By the data set that it learned from, then by the one that it is tested on. */
async function detectorGrid(grounds: readonly Ground[], detector: string, choices: Choices, job: Job) {
  const { name, training } = detectorEntry(detector);
  const testAll = async (analysisOf: (ground: Ground) => Ground['analysis'], title: string) => {
    const entrants: Entrant[] = [];
    for (const ground of grounds) {
      const tested = { ...ground, analysis: analysisOf(ground), score: undefined };
      entrants.push(await enter(tested, detector, ground.pairs, within(job, `${title} on ${ground.name}`)));
    }
    return entrants;
  };
  if (!training) {
    const entrants = await testAll(({ analysis }) => analysis, name);
    return grounds.map(({ dataset, pairs }, at) => {
      const ownThreshold = new Trial('', dataset, pairs, choices, []).threshold(entrants[at], ALL_PAIRS);
      return entrants.map((entrant) => ({ ...entrant, ownThreshold }));
    });
  }
  const rows: Entrant[][] = [];
  for (const ground of grounds) {
    const title = `${name} from ${ground.name}`;
    rows.push(
      await trainOn(ground, detector, training, choices, within(job, title)).then(
        (model) => testAll(({ analysis }) => withModel(analysis, model), title),
        (error) => grounds.map(({ pairs }) => failedEntrant(detector, pairs, error, job)),
      ),
    );
  }
  return rows;
}

/**
 * One trial for each data set, entered by each detector as it comes from each data set: with the weights and the
 * threshold that it learned there, or the threshold alone. Every model and cell is cached as it is finished.
 */
export async function runGrid(
  benchmarks: readonly Benchmark[],
  detectors: readonly string[],
  choices: Choices,
  job: Job,
) {
  const grounds = benchmarks.map((benchmark, at): Ground => {
    const namesakes = benchmarks.slice(0, at).filter(({ name }) => name === benchmark.name).length;
    const name = namesakes > 0 ? `${benchmark.name} (${namesakes + 1})` : benchmark.name;
    const pairs = splitPairs(benchmark.dataset, benchmark.marks, choices);
    if (hasClonesAndOthers(pairs)) return { ...benchmark, name, pairs };
    throw new Fault(`${name} lacks labelled clones or non-clones.`, 'Label some pairs, or leave it out.');
  });
  const entrants: Entrant[][] = grounds.map(() => []);
  for (const detector of new Set(detectors)) {
    for (const [from, row] of (await detectorGrid(grounds, detector, choices, job)).entries()) {
      for (const [on, entrant] of row.entries()) entrants[on].push({ ...entrant, id: gridId(detector, from) });
    }
  }
  return grounds.map(({ name, dataset, pairs }, at) => new Trial(name, dataset, pairs, choices, entrants[at]));
}
