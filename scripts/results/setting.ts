import type { Benchmark } from '../../src/core/evaluation/benchmark.ts';
import type { Trial } from '../../src/core/evaluation/trial.ts';
import type { Job } from '../../src/core/job.ts';

export interface Setting {
  readonly job: Job;
  /** With `contest`, each program is reduced to its `main`. */
  open(name: string, contest?: boolean): Promise<Benchmark>;
  wanted(detectors: readonly string[]): string[];
}

export const NOT_RUN = 'not run';

/** The page must not be written with a hole that looks like a result. */
export function demandNoFailure(trials: readonly Trial[]): void {
  const failed = trials.flatMap(({ entrants }) => entrants).find(({ failure }) => failure);
  if (failed) throw new Error(`${failed.name} failed: ${failed.failure}`);
}
