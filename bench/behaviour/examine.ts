import { Examiner, keepCannotRun } from '../../src/core/detectors/behaviour/examiner.ts';
import { detectorSettingsSchema } from '../../src/core/detectors/settings.ts';
import { createJob } from '../../src/core/job.ts';

const settings = detectorSettingsSchema.parse({});

/** Parses, compiles and runs one pair from scratch. Undefined where it cannot be run. */
export async function examinePair(a, b, services = {}) {
  const examiner = await new Examiner([a, b], { settings, services }).load(createJob());
  const examination = await examiner.examine(0, 1, createJob()).catch(keepCannotRun);
  return examination instanceof Error
    ? undefined
    : { ...examination, sides: examiner.isSwapped(0, 1) ? [b, a] : [a, b] };
}
