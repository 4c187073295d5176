import type { Witness } from '../../core/detectors/behaviour/evidence.ts';
import { asJob } from '../jobs.ts';
import { openSession } from '../sessions.ts';
import { connectFrames, type FrameHost } from './sandbox.ts';

export const behaviourApi = {
  /** The page calls this first, with its proxied `frameHost`. */
  async connect(frames: unknown): Promise<void> {
    connectFrames(frames as FrameHost);
  },

  async tryInput(studyId: string, a: string, b: string, texts: readonly string[]): Promise<Witness> {
    const analysis = (await openSession(studyId)).pairAnalysis(a, b);
    const { Examiner } = await import('../../core/detectors/behaviour/examiner.ts');
    const { tryInput } = await import('../../core/detectors/behaviour/evidence.ts');
    return asJob('Running your input', async (job) =>
      tryInput(await new Examiner(analysis.subjects, analysis).load(job), 0, 1, texts, job),
    );
  },
};
