import shipped from '../../../../models/explain-tuned.json' with { type: 'json' };
import type { Trainable } from '../../training/trainer.ts';

const SHARED = { layers: 2, batchSize: 48, seed: 1 };

export const explainTunedTraining = {
  shipped: { ...shipped, url: new URL('../../../../models/explain-tuned.safetensors', import.meta.url) },
  fields: [
    {
      key: 'mode',
      label: 'What is trained',
      kind: 'choice',
      choices: { layers: "The embedder's top layers", linear: 'Quick mode: only a linear map over stored vectors' },
    },
    {
      key: 'layers',
      label: 'Layers',
      hint: 'Counted from the top. The default embedder has 6, and each one adds as much time.',
      kind: 'whole',
      min: 1,
      max: 48,
      when: { mode: 'layers' },
    },
  ],
  defaults: ({ mode = 'layers' }) =>
    mode === 'linear'
      ? { ...SHARED, mode, epochs: 12, patience: 4, learningRate: 1e-3 }
      : { ...SHARED, mode, epochs: 3, patience: 2, learningRate: 3e-4 },
  departures: [
    "It tunes the top layers of this study's embedding model, with no dropout; the method's authors tuned all of all-mpnet-base-v2.",
    'Of an explanation that is too long for the model, its layers are trained on the first piece alone. Scoring reads all of it.',
  ],
  load: async () => (await import('./trainer.ts')).explainTunedTrainer,
} satisfies Trainable;
