import { jit, nn, numpy as np } from '@jax-js/jax';
import { paddedArray, paddedLength, toArrays, valuesOf } from '../../training/arrays.ts';
import type { Arrays } from '../../training/optimiser.ts';
import type { Tensors } from '../../training/tensors.ts';
import { CLASSES } from './similarities.ts';

const HIDDEN = 16;

export const SHAPES = {
  first: [CLASSES, HIDDEN],
  firstBias: [HIDDEN],
  second: [HIDDEN, HIDDEN],
  secondBias: [HIDDEN],
  output: [HIDDEN],
  outputBias: [1],
};

export function logits(parameters: Arrays, similarities: np.Array): np.Array {
  const { first, firstBias, second, secondBias, output, outputBias } = parameters;
  const lower = nn.relu(np.matmul(similarities, first).add(firstBias));
  const upper = nn.relu(np.matmul(lower, second).add(secondBias));
  return upper.mul(output).sum(-1).add(outputBias);
}

const probabilities = jit((parameters: Arrays, similarities: np.Array) => nn.sigmoid(logits(parameters, similarities)));

/** One score for each eight similarities. */
export function classify(weights: Tensors, similarities: Float32Array): Float32Array {
  const count = similarities.length / CLASSES;
  const padded = paddedArray(similarities, [paddedLength(count, 64, 8), CLASSES]);
  return valuesOf(probabilities(toArrays(weights), padded)).subarray(0, count);
}
