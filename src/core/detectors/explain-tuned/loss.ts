import { numpy as np, tree } from '@jax-js/jax';
import { Label } from '../../datasets/dataset.ts';
import { paddedArray } from '../../training/arrays.ts';
import type { Targets } from '../../training/cross-entropy.ts';
import type { Examples } from '../../training/trainer.ts';
import type { Objective } from '../../transformer/fine-tune.ts';

const TARGET = { equivalent: 1, similar: 0.3, unrelated: 0 };

/** Keeps the cosine of two empty slots at 0. */
const TINY = 1e-12;

/** The study's targets. A non-clone is "similar" where the data set gives it that type. */
export function cosineTargets({ label, type, typeNames }: Examples) {
  const targetOf = (pair: number) => {
    if (label[pair] === Label.clone) return TARGET.equivalent;
    return typeNames[type[pair]].toLowerCase() === 'similar' ? TARGET.similar : TARGET.unrelated;
  };
  return (some: readonly number[], length: number): Targets => ({
    labels: paddedArray(some.map(targetOf), [length]),
    weights: paddedArray(
      some.map(() => 1 / some.length),
      [length],
    ),
  });
}

/** The study's loss: the squared error between each pair's cosine and its target. */
export function cosineLoss([first, second]: np.Array[], { labels, weights }: Targets): np.Array {
  const [one, other] = [first, second].map((vectors) => np.sqrt(np.square(vectors.ref).sum(-1).add(TINY)));
  const cosines = first.mul(second).sum(-1).div(one.mul(other));
  return np.square(cosines.sub(labels)).mul(weights).sum();
}

export const cosineObjective = (pooling: Objective['pooling']): Objective => ({
  pooling,
  loss(parameters, vectors, targets) {
    tree.dispose(parameters);
    return cosineLoss(vectors, targets);
  },
});
