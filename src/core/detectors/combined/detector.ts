import models from '../../../../models/combined.json' with { type: 'json' };
import { contentKey } from '../../cache.ts';
import type { Pairs } from '../../datasets/dataset.ts';
import type { Job } from '../../job.ts';
import { allNewPairs, candidatePairs } from '../../pairs/candidates.ts';
import type { BehaviourEvidence } from '../behaviour/evidence.ts';
import type { Detector } from '../detector.ts';
import { detectorSettingsSchema } from '../settings.ts';
import { fuse, SIGNALS, type Signal } from './fusion.ts';
import { Signals } from './signals.ts';
import type { CombinedEvidence } from './verdict.ts';

const VERSION = 1;

/** Up to this many fragments, every pair is scored. Running a pair of scripts can take a second. */
const EXHAUSTIVE_SIZE = 30;

const OTHER_MODEL_NOTE = 'The probability was fitted with the default embedding model, so it is rougher with this one.';

function runOf({ result, trials }: BehaviourEvidence): CombinedEvidence['run'] {
  if (result.kind === 'unknown') return undefined;
  if (result.kind === 'alike') return { differ: false, inputs: trials.filter(({ isJudged }) => isJudged).length };
  const input = result.witness.input.join(', ');
  return { differ: true, input: input.length > 80 ? `${input.slice(0, 80)}…` : input, onlyOn: result.onlyOn };
}

/** Fuses whichever signals are at hand into the probability that two fragments do the same thing. */
export const combinedDetector: Detector<CombinedEvidence> = {
  fingerprint: () => contentKey('combined', VERSION, JSON.stringify(models)),

  async prepare(subjects, context, loading) {
    const signals = await new Signals(subjects, context, models).load(loading);
    const { parts, failures } = signals;
    const scorers = Object.values(parts).filter((part) => part !== undefined);
    const hasOtherModel = context.settings.embeddingModel !== detectorSettingsSchema.parse({}).embeddingModel;

    async function score(pairs: Pairs, job: Job): Promise<Float32Array> {
      const scoresOf = await signals.scores(pairs, job);
      return Float32Array.from(pairs.a, (_, pair) => fuse(models, scoresOf(pair)));
    }

    async function candidates(among: Uint32Array, firstNew: number, job: Job): Promise<Pairs> {
      const isExplained = among.every((subject) => subjects[subject].explanation);
      const isOneLanguage = among.every((subject) => subjects[subject].language === subjects[among[0]].language);
      const costly = isExplained || isOneLanguage ? undefined : await signals.costlyPart(job);
      return candidatePairs(costly ? [...scorers, costly] : scorers, among, firstNew, job);
    }

    return {
      score,
      get isProvisional() {
        return failures.size > 0;
      },
      get notes() {
        return [...failures.values(), ...(hasOtherModel ? [OTHER_MODEL_NOTE] : [])];
      },
      abstention: (subject) =>
        scorers.some((scorer) => scorer.abstention(subject) === undefined)
          ? undefined
          : scorers[0]?.abstention(subject),
      twinKey: (subject) =>
        JSON.stringify(scorers.map((scorer) => scorer.abstention(subject) ?? scorer.twinKey(subject))),

      async search(among, firstNew, sink, job) {
        const isExhaustive = among.length <= EXHAUSTIVE_SIZE;
        const pairs = isExhaustive ? allNewPairs(among, firstNew) : await candidates(among, firstNew, job);
        for (const [pair, probability] of (await score(pairs, job)).entries()) {
          sink.add(pairs.a[pair], pairs.b[pair], probability);
        }
        return isExhaustive ? 0 : null;
      },

      async evidence(a, b, job) {
        const found = (await signals.scores({ a: Uint32Array.of(a), b: Uint32Array.of(b) }, job))(0);
        const scores = Object.fromEntries(SIGNALS.map((signal, at) => [signal, found[at]])) as Record<Signal, number>;
        const behaviour = Number.isNaN(scores.behaviour) ? undefined : await parts.behaviour?.evidence(a, b, job);
        return {
          probability: fuse(models, found),
          scores,
          syntaxType: parts.syntax?.cloneType?.(a, b),
          run: behaviour ? runOf(behaviour as BehaviourEvidence) : undefined,
        };
      },
    };
  },
};
