import { memoryCache } from '../../core/cache.ts';
import { Analysis } from '../../core/detectors/analysis.ts';
import { type Comparison, comparisonOf } from '../../core/detectors/comparison.ts';
import type { Vectors } from '../../core/detectors/detector.ts';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { detectorSettingsSchema } from '../../core/detectors/settings.ts';
import { embed } from '../../core/embedding/embed.ts';
import { Fault } from '../../core/fault.ts';
import { createJob } from '../../core/job.ts';
import { lackOf } from '../../core/lessons/detectors.ts';
import type { Step } from '../../core/lessons/lesson.ts';
import { SETS, type SetId } from '../../core/lessons/set-names.ts';
import type { CurvePoint } from '../../core/training/trainer.ts';
import { asJob } from '../jobs.ts';
import { servicesFor } from '../services.ts';
import { trainInWorker } from '../training/train-in-worker.ts';

/** No study has this id, so nothing is ever stored under it. */
const NO_STUDY = 'lessons';

const lessonSetting = {
  settings: detectorSettingsSchema.parse({}),
  template: [],
  services: { ...servicesFor(NO_STUDY), cache: memoryCache() },
};

interface LiveComparison extends Comparison {
  readonly vectors?: Vectors;
}

/** The detectors at work on the pair in the editors. */
class LivePair {
  readonly controller = new AbortController();
  private readonly analysis: Analysis;
  private readonly underway = new Map<string, Promise<LiveComparison>>();

  constructor(
    readonly key: string,
    pair: Step['pair'],
  ) {
    this.analysis = new Analysis(pair, lessonSetting);
  }

  compare(detector: string): Promise<LiveComparison> {
    const result = this.underway.get(detector) ?? this.work(detector).finally(() => this.underway.delete(detector));
    this.underway.set(detector, result);
    return result;
  }

  private async work(detector: string): Promise<LiveComparison> {
    const { drawsOn = [] } = detectorEntry(detector);
    // Those that it draws on go first, so that the code is not run twice side by side.
    await Promise.allSettled(drawsOn.map((other) => this.compare(other)));
    const job = createJob(undefined, this.controller.signal);
    await job.breathe();
    const scorer = await this.analysis.scorer(detector, job);
    return { ...(await comparisonOf(scorer, 0, 1, job)), vectors: scorer.vectors };
  }
}

let current: LivePair | undefined;

export const learnApi = {
  /** A job of its own, so that it shows progress and no keystroke stops it. */
  getModel: () =>
    asJob('Getting the embedding model', async (job) => {
      const { settings, services } = lessonSetting;
      await embed(['It returns the larger of two numbers.'], { model: settings.embeddingModel, services }, job);
      return true;
    }),

  /** Asking about another pair cancels the work on this one. */
  async compare(pair: Step['pair'], detector: string): Promise<LiveComparison> {
    const entry = detectorEntry(detector);
    const lack = lackOf(entry);
    if (lack) throw new Fault(`${entry.name} needs ${lack}.`, 'Open the pair in Compare.');
    const key = JSON.stringify(pair);
    if (current?.key !== key) {
      current?.controller.abort();
      current = new LivePair(key, pair);
    }
    return current.compare(detector);
  },

  async describeSet(id: SetId) {
    const { describeSet } = await import('../../core/lessons/cross-test.ts');
    return describeSet(id, lessonSetting, createJob());
  },

  /** Trains CCLearner on one small set, and tests it on both. `onCurve` must be proxied. */
  train: (id: SetId, seed: number, onCurve: (curve: readonly CurvePoint[]) => void) =>
    asJob(`Training on ${SETS[id].name}`, async (job) => {
      const { crossTest, trainingRequest } = await import('../../core/lessons/cross-test.ts');
      const place = { studyId: NO_STUDY, settings: lessonSetting.settings };
      const model = await trainInWorker(await trainingRequest(id, seed), place, { job, onCurve });
      return crossTest(model, lessonSetting, job);
    }),
};
