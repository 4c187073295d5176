import { expect } from 'vitest';
import { QUICK } from '../../../src/core/behaviour/duel.ts';
import { batteryFor } from '../../../src/core/detectors/behaviour/battery.ts';
import { Examiner } from '../../../src/core/detectors/behaviour/examiner.ts';
import { createJob } from '../../../src/core/job.ts';
import { contextWith } from '../behaviour/examine.ts';

/** The trials on which two functions differ, of one batch in the real runners. A full search would take seconds. */
export async function differences(pair) {
  const job = createJob();
  const duel = (await new Examiner(pair, contextWith()).load(job)).duel(0, 1, job);
  const trials = await duel.run(batteryFor(duel.types), QUICK);
  expect(trials.filter(({ a }) => a.ending.kind === 'returned').length).toBeGreaterThan(10);
  return trials.filter(({ difference }) => difference).slice(0, 1);
}
