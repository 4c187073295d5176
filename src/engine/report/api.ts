import { asJob } from '../jobs.ts';
import { openSession } from '../sessions.ts';
import type { ReportOptions } from './frozen-study.ts';

export const reportApi = {
  /** The name for the file, and the data that goes in it. */
  pack: (studyId: string, options: ReportOptions) =>
    asJob('Making the report', async (job) => {
      const [{ freezeStudy }, { packStudy }] = await Promise.all([import('./freeze.ts'), import('./frozen-study.ts')]);
      const study = await freezeStudy(await openSession(studyId), options, job);
      return { name: study.name, packed: await packStudy(study) };
    }),
};
