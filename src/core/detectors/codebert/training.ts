import type { Trainable } from '../../training/trainer.ts';

export const CODEBERT_BASE = 'onnx-community/codebert-base-ONNX';

export const codebertTraining: Trainable = {
  fields: [
    {
      key: 'base',
      label: 'Base model',
      hint: 'CodeBERT, or any other RoBERTa with ONNX weights.',
      kind: 'text',
    },
    {
      key: 'layers',
      label: 'Layers',
      hint: 'Counted from the top. Each takes half a gigabyte, so up to 7 of CodeBERT’s 12 fit.',
      kind: 'whole',
      min: 1,
      max: 48,
    },
    {
      key: 'tokens',
      label: 'Tokens for each pair',
      hint: 'The ends of longer fragments are not read. Time grows with this.',
      kind: 'whole',
      min: 16,
      max: 512,
    },
  ],
  defaults: () => ({
    base: CODEBERT_BASE,
    layers: 2,
    tokens: 512,
    epochs: 3,
    patience: 2,
    batchSize: 16,
    learningRate: 1e-4,
    seed: 1,
  }),
  departures: [
    'It trains the top layers that you pick, with no dropout; the published detector trains the whole network.',
    'It reads code without comments, and a pair in one fixed order, so that swapping the two changes nothing.',
  ],
  load: async () => (await import('./trainer.ts')).codebertTrainer,
};
