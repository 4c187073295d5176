import shipped from '../../../../models/infercode.json' with { type: 'json' };
import type { Trainable } from '../../training/trainer.ts';

export const infercodeTraining = {
  shipped: { ...shipped, url: new URL('../../../../models/infercode.safetensors', import.meta.url) },
  isSelfSupervised: true,
  defaults: () => ({ epochs: 12, patience: 3, batchSize: 32, learningRate: 0.01, seed: 1 }),
  departures: [
    'These are not the published weights: it is one convolution, 64 wide, trained on far less code.',
    "Trees come from tree-sitter, with one set of node names for all languages. A node's vector is the sum of its kind's and its whole token's.",
    'It predicts the 2,048 most common subtrees of up to 24 nodes, told apart by all but their variable names.',
  ],
  load: async () => (await import('./trainer.ts')).infercodeTrainer,
} satisfies Trainable;
