import type { Witness } from '../../core/detectors/behaviour/evidence.ts';
import { Fault } from '../../core/fault.ts';
import { setDetectorSettings } from '../../storage/studies.ts';
import { asJob } from '../jobs.ts';
import { openSession } from '../sessions.ts';
import { connectFrames, type FrameHost } from './sandbox.ts';

const examining = () => import('../../core/detectors/behaviour/examiner.ts');

export const behaviourApi = {
  /** The page calls this first, with its proxied `frameHost`. */
  async connect(frames: unknown): Promise<void> {
    connectFrames(frames as FrameHost);
  },

  async tryInput(studyId: string, a: string, b: string, texts: readonly string[]): Promise<Witness> {
    const analysis = (await openSession(studyId)).pairAnalysis(a, b);
    const { Examiner } = await examining();
    const { tryInput } = await import('../../core/detectors/behaviour/evidence.ts');
    return asJob('Running your input', async (job) =>
      tryInput(await new Examiner(analysis.subjects, analysis).load(job), 0, 1, texts, job),
    );
  },

  /** Keeps the choice only if that function can be run: otherwise there would be no evidence in which to undo it. */
  async pickEntry(studyId: string, fragment: string, entry: string): Promise<void> {
    const session = await openSession(studyId);
    const { subjects, settings, services } = session.analysis;
    const subject = subjects[session.indexOf(fragment)];
    const { Examiner, entryKey } = await examining();
    const entryPoints = { ...settings.entryPoints, [entryKey(subject.code)]: entry };
    const examiner = new Examiner([subject], { settings: { ...settings, entryPoints }, services });
    const refusal = (await asJob('Loading the function', (job) => examiner.load(job))).refusal(0);
    if (refusal) throw new Fault(refusal, `Pick another function than ${entry}.`);
    await setDetectorSettings(studyId, { entryPoints });
  },
};
