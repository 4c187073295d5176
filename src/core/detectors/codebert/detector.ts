import { range } from 'd3-array';
import type { Pairs } from '../../datasets/dataset.ts';
import { modelId } from '../../embedding/default-model.ts';
import { Fault } from '../../fault.ts';
import { formatCount } from '../../format.ts';
import type { Job } from '../../job.ts';
import { allNewPairs, candidatePairs } from '../../pairs/candidates.ts';
import { loadWeights, weightsId } from '../../training/weights.ts';
import { codeReading } from '../code-embedding/detector.ts';
import type { Detector, Scorer } from '../detector.ts';
import { judgementsOf, VERSION } from './judgements.ts';
import { codeTexts, inOrder, type Share } from './pair-reader.ts';

const ID = 'codebert';

/** Each pair takes about a second, so a search tries every pair only among this many fragments. */
const EXHAUSTIVE_SIZE = 20;
const SEARCH_LIMIT = 1000;

/** For each of the two fragments. */
export type CodebertEvidence = readonly Share[];

const UNTRAINED: Scorer<CodebertEvidence> = {
  abstention: () => 'CodeBERT comes with no weights. Train it on labelled pairs, on the Train screen or with --train.',
  score: async ({ a }) => new Float32Array(a.length).fill(Number.NaN),
  evidence: async () => [],
  twinKey: (subject) => subject,
  search: async () => 0,
};

/** CodeBERT (Feng et al., 2020) as a cross-encoder: both fragments in one sequence, and a classifier on top. */
export const codebertDetector: Detector<CodebertEvidence> = {
  fingerprint: ({ settings }) => `${VERSION} ${codeReading.version} ${weightsId(ID, settings)}`,

  async prepare(subjects, context, loading) {
    const id = weightsId(ID, context.settings);
    if (!id) return UNTRAINED;
    const model = { id, weights: await loadWeights(ID, context), services: context.services };
    const texts = await codeTexts(subjects, loading);

    async function score({ a, b }: Pairs, job: Job): Promise<Float32Array> {
      const scored = range(a.length).filter((pair) => texts[a[pair]] !== '' && texts[b[pair]] !== '');
      const judgements = await judgementsOf(
        scored.map((pair) => inOrder(texts[a[pair]], texts[b[pair]])),
        model,
        job,
      );
      const scores = new Float32Array(a.length).fill(Number.NaN);
      for (const [at, pair] of scored.entries()) scores[pair] = judgements[at].score;
      return scores;
    }

    const { config, card } = model.weights;
    return {
      score,
      notes: [
        `${modelId(String(config.base))}, fine-tuned on ${card.trainedOn}. It reads at most ${config.tokens} tokens of a pair.`,
        `Among more than ${EXHAUSTIVE_SIZE} fragments, a search scores only each one's closest partners by syntax.`,
      ],
      abstention: (subject) => (texts[subject] === '' ? codeReading.blank : undefined),
      twinKey: (subject) => subject,

      async evidence(a, b, job) {
        const ordered = inOrder(texts[a], texts[b]);
        const [{ shares }] = await judgementsOf([ordered], model, job);
        return ordered[0] === texts[a] ? shares : shares.toReversed();
      },

      async search(among, firstNew, sink, job) {
        if (among.length > SEARCH_LIMIT) {
          const cause = `CodeBERT is too slow to search more than ${formatCount(SEARCH_LIMIT)} fragments.`;
          throw new Fault(cause, 'Search with another detector, and use this one on single or listed pairs.');
        }
        const isExhaustive = among.length <= EXHAUSTIVE_SIZE;
        const pairs = isExhaustive
          ? allNewPairs(among, firstNew)
          : await candidatePairs([await context.scorer('syntax', job)], among, firstNew, job);
        for (const [pair, probability] of (await score(pairs, job)).entries())
          sink.add(pairs.a[pair], pairs.b[pair], probability);
        return isExhaustive ? 0 : null;
      },
    };
  },
};
