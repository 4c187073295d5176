import models from '../../../../models/combined.json' with { type: 'json' };
import { contentKey } from '../../cache.ts';
import type { Pairs } from '../../datasets/dataset.ts';
import { messageOf } from '../../fault.ts';
import { isCancellation, type Job } from '../../job.ts';
import type { BehaviourEvidence } from '../behaviour/evidence.ts';
import type { Detector, DetectorContext, Scorer } from '../detector.ts';
import { detectorEntry } from '../registry.ts';
import { detectorSettingsSchema } from '../settings.ts';
import { allNewPairs, candidatePairs } from './candidates.ts';
import { fuse, SIGNALS, type Signal } from './fusion.ts';
import type { CombinedEvidence } from './verdict.ts';

const VERSION = 1;

/** Up to this many fragments, every pair is scored. */
const EXHAUSTIVE_SIZE = 100;

const OTHER_MODEL_NOTE = 'The probability was fitted with the default embedding model, so it is rougher with this one.';

type Parts = Partial<Record<Signal, Scorer>>;

/** A detector that fails to load, such as one whose model is out of reach, is left out and named. */
async function prepareParts(context: DetectorContext, job: Job): Promise<{ parts: Parts; failures: string[] }> {
  const parts: Parts = {};
  const failures: string[] = [];
  for (const signal of SIGNALS) {
    try {
      parts[signal] = await context.scorer(signal, job);
    } catch (error) {
      if (isCancellation(error)) throw error;
      failures.push(`${detectorEntry(signal).name} is left out: ${messageOf(error)}`);
    }
  }
  return { parts, failures };
}

/** For each pair, its scores in the order of `SIGNALS`. */
async function signalsOf(parts: Parts, pairs: Pairs, job: Job): Promise<(pair: number) => number[]> {
  const columns: (Float32Array | undefined)[] = [];
  for (const signal of SIGNALS) columns.push(await parts[signal]?.score(pairs, job));
  return (pair) => columns.map((column) => column?.[pair] ?? Number.NaN);
}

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
    const { parts, failures } = await prepareParts(context, loading);
    const scorers = Object.values(parts);
    const isMostlyExplained = 2 * subjects.filter(({ explanation }) => explanation).length > subjects.length;
    const hasOtherModel = context.settings.embeddingModel !== detectorSettingsSchema.parse({}).embeddingModel;

    async function score(pairs: Pairs, job: Job): Promise<Float32Array> {
      const signals = await signalsOf(parts, pairs, job);
      return Float32Array.from(pairs.a, (_, pair) => fuse(models, signals(pair)));
    }

    return {
      score,
      isProvisional: failures.length > 0,
      notes: [...failures, ...(hasOtherModel ? [OTHER_MODEL_NOTE] : [])],
      vectors: parts[isMostlyExplained ? 'explain' : 'code-embedding']?.vectors,
      abstention: (subject) =>
        scorers.some((scorer) => scorer.abstention(subject) === undefined)
          ? undefined
          : (scorers[0]?.abstention(subject) ?? failures[0]),
      twinKey: (subject) =>
        JSON.stringify(scorers.map((scorer) => scorer.abstention(subject) ?? scorer.twinKey(subject))),

      async search(among, firstNew, sink, job) {
        const isExhaustive = among.length <= EXHAUSTIVE_SIZE;
        const pairs = isExhaustive ? allNewPairs(among, firstNew) : await candidatePairs(scorers, among, firstNew, job);
        for (const [pair, probability] of (await score(pairs, job)).entries()) {
          sink.add(pairs.a[pair], pairs.b[pair], probability);
        }
        return isExhaustive ? 0 : null;
      },

      async evidence(a, b, job) {
        const signals = (await signalsOf(parts, { a: Uint32Array.of(a), b: Uint32Array.of(b) }, job))(0);
        const scores = Object.fromEntries(SIGNALS.map((signal, at) => [signal, signals[at]])) as Record<Signal, number>;
        const behaviour = Number.isNaN(scores.behaviour) ? undefined : await parts.behaviour?.evidence(a, b, job);
        return {
          probability: fuse(models, signals),
          scores,
          syntaxType: parts.syntax?.cloneType?.(a, b),
          run: behaviour ? runOf(behaviour as BehaviourEvidence) : undefined,
        };
      },
    };
  },
};
