import { numpy as np, tree } from '@jax-js/jax';
import type { Random } from '../../random.ts';
import { filled, uniform } from '../../training/initial.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { mapValues, type Tensors } from '../../training/tensors.ts';
import { dense } from '../../transformer/encoder.ts';

/** As wide a spread as RoBERTa's own, a normal one of 0.02. */
const FIRST_BOUND = 0.02 * Math.sqrt(3);

export const headShapes = (width: number) => ({
  'hidden.weight': [width, width],
  'hidden.bias': [width],
  'output.weight': [width, 1],
  'output.bias': [1],
});

export function firstHead(width: number, random: Random): Tensors {
  return mapValues(headShapes(width), (shape) =>
    shape.length > 1 ? uniform(shape, random, FIRST_BOUND) : filled(shape),
  );
}

/** RoBERTa's classifier: from the state of each pair's opening token to the log-odds that it is a clone. */
export function logits(parameters: Arrays, openings: np.Array): np.Array {
  const output = dense(parameters, 'output', np.tanh(dense(parameters, 'hidden', openings)));
  tree.dispose(parameters);
  return output.reshape([-1]);
}
