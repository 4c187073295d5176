import shipped from '../../../../models/cclearner.json' with { type: 'json' };
import type { Trainable } from '../../training/trainer.ts';

export const cclearnerTraining = {
  shipped: { ...shipped, url: new URL('../../../../models/cclearner.safetensors', import.meta.url) },
  defaults: () => ({ epochs: 100, patience: 15, batchSize: 256, learningRate: 0.01, seed: 1 }),
  departures: [
    "A name's class is read from the tokens around it, not from a Java parser, so it works in every language and on broken code.",
    'It scores every pair that it is given, with no filter by length beforehand.',
  ],
  load: async () => (await import('./trainer.ts')).cclearnerTrainer,
} satisfies Trainable;
