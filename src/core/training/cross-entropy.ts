import { numpy as np } from '@jax-js/jax';
import { paddedArray } from './arrays.ts';
import type { Examples } from './trainer.ts';

/** Weights are 0 for padding. */
export type Targets = { labels: np.Array; weights: np.Array };

/** For a batch of the pairs. Both labels weigh the same in all, however rare one of them is. */
export function targetMaker({ label }: Examples) {
  const clones = label.reduce((sum, given) => sum + given, 0);
  const weightOf = [label.length - clones, clones].map((count) => label.length / (2 * count));
  return (batch: readonly number[], length: number): Targets => ({
    labels: paddedArray(
      batch.map((pair) => label[pair]),
      [length],
    ),
    weights: paddedArray(
      batch.map((pair) => weightOf[label[pair]] / batch.length),
      [length],
    ),
  });
}

/** Binary cross-entropy, in the form that no logit overflows. */
export function crossEntropy(logits: np.Array, { labels, weights }: Targets): np.Array {
  const size = np.abs(logits.ref);
  const softplus = np.log1p(np.exp(size.ref.neg())).add(size.add(logits.ref).mul(0.5));
  return softplus.sub(logits.mul(labels)).mul(weights).sum();
}
