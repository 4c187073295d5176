import { grad, jit, type numpy as np, tree } from '@jax-js/jax';
import type { Arrays } from './optimiser.ts';

/**
 * A function of fixed shapes, compiled once for each direction. jax-js has no scan and no quick scatter, so a network
 * over trees or sequences calls such layers from plain loops. Both directions leave the parameters alive.
 */
export function layer(apply: (parameters: Arrays, inputs: Arrays) => np.Array) {
  const forward = jit(apply);
  const backward = jit((parameters: Arrays, inputs: Arrays, outputGradient: np.Array, sums: Arrays) => {
    const projected = (both: Arrays[]) => apply(both[0], both[1]).mul(outputGradient).sum();
    const [gradients, inputGradients] = grad(projected)([parameters, inputs]) as Arrays[];
    return {
      sums: tree.map((sum: np.Array, gradient: np.Array) => sum.add(gradient), sums, gradients) as Arrays,
      inputGradients,
    };
  });
  return {
    forward: (parameters: Arrays, inputs: Arrays) => forward(tree.ref(parameters), inputs),
    /** Adds the parameters' gradients to `sums`. */
    backward: (parameters: Arrays, inputs: Arrays, outputGradient: np.Array, sums: Arrays) =>
      backward(tree.ref(parameters), inputs, outputGradient, sums),
  };
}
