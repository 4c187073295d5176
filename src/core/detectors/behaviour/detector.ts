import { CannotRun } from '../../behaviour/program.ts';
import { contentKey } from '../../cache.ts';
import type { Pairs } from '../../datasets/dataset.ts';
import type { Job } from '../../job.ts';
import type { Detector } from '../detector.ts';
import { type BehaviourEvidence, evidenceOf } from './evidence.ts';
import { Examiner, keepCannotRun } from './examiner.ts';
import { searchByBehaviour } from './search.ts';

const VERSION = 3;
const STORED_TOGETHER = 64;

const SEARCH_NOTE =
  'Among all pairs, only functions that agree on a common set of inputs are compared. Those that each showed no difference from a third are scored through it.';

async function scorePairs(examiner: Examiner, pairs: Pairs, job: Job): Promise<Float32Array> {
  const { settings, services } = examiner.context;
  const scores = new Float32Array(pairs.a.length);
  const keyOf = (a: number, b: number) =>
    contentKey(
      'behaviour',
      VERSION,
      settings.differenceKinds.toSorted().join(),
      ...[examiner.keys[a], examiner.keys[b]].sort(),
    );
  for (let start = 0; start < scores.length; start += STORED_TOGETHER) {
    const keys = Array.from(pairs.a.subarray(start, start + STORED_TOGETHER), (a, at) => keyOf(a, pairs.b[start + at]));
    const stored = await services.cache.getMany<number>(keys);
    const made: [string, number][] = [];
    for (const [offset, key] of keys.entries()) {
      const at = start + offset;
      job.report({ stage: 'Running pairs', done: at, total: scores.length });
      const examined =
        stored[offset] === undefined && (await examiner.examine(pairs.a[at], pairs.b[at], job).catch(keepCannotRun));
      scores[at] =
        examined && !(examined instanceof CannotRun) ? examined.verdict.score : (stored[offset] ?? Number.NaN);
      if (examined && !Number.isNaN(scores[at])) made.push([key, scores[at]]);
    }
    if (made.length > 0) await services.cache.putMany(made);
    await job.breathe();
  }
  return scores;
}

/** Runs both functions on the same inputs: differential testing (McKeeman, 1998). */
export const behaviourDetector: Detector<BehaviourEvidence> = {
  fingerprint: ({ settings }) => JSON.stringify([VERSION, settings.differenceKinds.toSorted(), settings.entryPoints]),

  async prepare(subjects, context, loading) {
    const examiner = await new Examiner(subjects, context).load(loading);
    return {
      abstention: (subject) => examiner.refusal(subject),
      twinKey: (subject) => examiner.keys[subject],
      score: (pairs, job) => scorePairs(examiner, pairs, job),
      evidence: (a, b, job) => evidenceOf(examiner, a, b, job),
      async search(among, firstNew, sink, job) {
        await searchByBehaviour(
          examiner,
          among,
          (a, b, score) => Math.max(a, b) >= firstNew && sink.add(a, b, score),
          job,
        );
        return null;
      },
      notes: subjects.length > 2 ? [SEARCH_NOTE] : [],
    };
  },
};
