import { memoryCache } from '../core/cache.ts';
import type { Dataset } from '../core/datasets/dataset.ts';
import type { InputFile } from '../core/datasets/input.ts';
import type { DetectorSettings } from '../core/detectors/settings.ts';
import { DEFAULT_MODEL, pinnedName } from '../core/embedding/default-model.ts';
import { Fault } from '../core/fault.ts';
import type { Job } from '../core/job.ts';
import type { Explanations } from '../core/llm/explanation.ts';
import type { Services } from '../core/services.ts';
import type { PortableStudy } from '../storage/study-file/format.ts';
import { readStudyFile } from '../storage/study-file/read.ts';
import type { DataOptions } from './options.ts';
import { tell } from './progress.ts';

/** A data set, and what it is to be scored with. */
export interface Scoring extends Partial<Pick<PortableStudy, 'marks' | 'outside'>> {
  readonly dataset: Dataset;
  readonly services: Services;
  readonly written?: Explanations;
  readonly settings?: DetectorSettings;
}

/** A study file brings its own explanations, vectors and settings, so its scores are those that the app shows. */
export async function readStudy(input: InputFile, options: DataOptions, base: Services, job: Job): Promise<Scoring> {
  const { unit, contest, keepGiveaways, folderPerProblem, takeBack, embeddingModel } = options;
  if (unit || contest || keepGiveaways || folderPerProblem || takeBack) {
    tell(`${input.path} is a study file, so it keeps the import options that it was made with.`);
  }
  const { content, marks, outside, explanations, vectors, settings, weights } = await readStudyFile(input, job);
  const cache = memoryCache();
  await cache.putMany(vectors);
  // Only the user may name a model to download or a folder to read, never a file.
  const modelFiles = (name: string, modelJob: Job) => {
    if (embeddingModel || pinnedName(name) === DEFAULT_MODEL.name) return base.embedding.modelFiles(name, modelJob);
    throw new Fault(
      `The study lacks some vectors of its model, ${name}.`,
      'To get it, name it with --embedding-model.',
    );
  };
  const trained = async (id: string) => weights.find((model) => model.id === id)?.bytes;
  return {
    dataset: content.dataset,
    marks,
    outside,
    written: new Map(explanations.map(({ key, record }) => [key, record])),
    services: { ...base, cache, embedding: { ...base.embedding, modelFiles }, weights: { ...base.weights, trained } },
    settings: settings.detectors,
  };
}
