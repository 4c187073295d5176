import { type Evaluation, evaluate, type Question } from '../../core/evaluation/evaluation.ts';
import { createJob, type Job } from '../../core/job.ts';
import { onChange } from '../../storage/changes.ts';
import { asJob } from '../jobs.ts';
import { openSession } from '../sessions.ts';
import { benchmarkOf, readBenchmark } from './benchmarks.ts';

export interface Asked extends Question {
  /** Ids: one, or across benchmarks several. */
  readonly studies: readonly string[];
}

interface Held {
  readonly asked: Asked;
  readonly evaluation: Promise<Evaluation>;
  readonly controller: AbortController;
}

/** The last evaluation of one study, and apart from it the last across benchmarks, which goes on while others are made. */
const held = new Map<boolean, Held>();

function letGo(isGrid: boolean): void {
  held.get(isGrid)?.controller.abort();
  held.delete(isGrid);
}

onChange(({ studyId, topic }) => {
  if (topic === 'view') return;
  for (const [isGrid, { asked }] of held) if (asked.studies.includes(studyId)) letGo(isGrid);
});

async function run(asked: Asked, signal: AbortSignal): Promise<Evaluation> {
  if (asked.view === 'benchmarks') {
    const work = async (job: Job) => evaluate(await Promise.all(asked.studies.map(readBenchmark)), asked, job);
    return asJob('Across benchmarks', work, signal);
  }
  const benchmarks = [await benchmarkOf(await openSession(asked.studies[0]))];
  const work = (job: Job) => evaluate(benchmarks, asked, job);
  // The session shows each detector's scoring as a job of its own.
  return asked.view === 'time' ? asJob('Timing', work, signal) : work(createJob(undefined, signal));
}

/** With `triesAgain`, detectors that failed get another go. */
export async function evaluationOf(asked: Asked, triesAgain = false): Promise<Evaluation> {
  const isGrid = asked.view === 'benchmarks';
  const known = held.get(isGrid);
  if (known && JSON.stringify(known.asked) === JSON.stringify(asked)) {
    const { trials } = await known.evaluation;
    if (!triesAgain || !trials.some(({ entrants }) => entrants.some(({ failure }) => failure))) return known.evaluation;
  }
  letGo(isGrid);
  const controller = new AbortController();
  const evaluation = run(asked, controller.signal);
  held.set(isGrid, { asked, evaluation, controller });
  evaluation.catch(() => held.get(isGrid)?.evaluation === evaluation && held.delete(isGrid));
  return evaluation;
}
