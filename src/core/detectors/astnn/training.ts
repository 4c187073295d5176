import shipped from '../../../../models/astnn.json' with { type: 'json' };
import type { Trainable } from '../../training/trainer.ts';

export const astnnTraining = {
  shipped: { ...shipped, url: new URL('../../../../models/astnn.safetensors', import.meta.url) },
  defaults: () => ({ epochs: 12, patience: 3, batchSize: 64, learningRate: 0.005, seed: 1 }),
  departures: [
    'Word vectors, statement vectors and each direction of the GRU are 64 wide, so that it trains in a browser.',
    "Trees come from tree-sitter, with one set of node names for all languages. A rare name or literal stands for its node's kind.",
    'One network serves all clone types, and its output layer starts as a distance, not at random.',
  ],
  load: async () => (await import('./trainer.ts')).astnnTrainer,
} satisfies Trainable;
