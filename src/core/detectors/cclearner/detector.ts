import { notesOn } from '../../training/describe.ts';
import { pairScorer } from '../../training/pair-scorer.ts';
import { tensorsShaped } from '../../training/tensors.ts';
import { loadWeights, weightsId } from '../../training/weights.ts';
import type { Detector } from '../detector.ts';
import { type CclearnerEvidence, classEvidence } from './evidence.ts';
import { classify, SHAPES } from './network.ts';
import { Similarities } from './similarities.ts';

/** CCLearner (Li et al., 2017): a small network over the similarities of eight classes of tokens. */
export const cclearnerDetector: Detector<CclearnerEvidence> = {
  fingerprint: ({ settings }) => `2 ${weightsId('cclearner', settings)}`,
  async prepare(subjects, context, job) {
    const { tensors, card } = await loadWeights('cclearner', context);
    const weights = tensorsShaped(tensors, SHAPES);
    const similarities = await Similarities.of(subjects, job);
    return {
      ...pairScorer({
        abstention: (subject) =>
          similarities.counts[subject].tokens.length > 0 ? undefined : 'It has no code but for comments.',
        listed: (pairs) => classify(weights, similarities.listed(pairs)),
        block: (rows, columns) => classify(weights, similarities.block(rows, columns)),
      }),
      notes: notesOn(card, subjects),
      evidence: async (a, b) =>
        classEvidence([subjects[a], subjects[b]], similarities.block(Uint32Array.of(a), Uint32Array.of(b))),
    };
  },
};
