import { nn, numpy as np } from '@jax-js/jax';
import { paddedLength, toArray } from '../../training/arrays.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { distinctWindows, SIDES, WIDTH, type Windows, windowInputs } from './windows.ts';

/** The numbers that tokens and kinds outside the vocabulary share. */
export const SPARE_WORDS = 512;

export const ENCODER_SHAPES = { convolution: [SIDES * WIDTH, WIDTH], bias: [WIDTH], attention: [WIDTH] };

/** The logarithm of none, kept finite so that a row of padding gives no NaN. */
const ABSENT = -1e9;

/** The network's inputs for some trees: their distinct windows, and the logarithm of how often each tree has each. */
export function batchOf(trees: readonly Windows[], wordVectors: Float32Array, height: number) {
  const { windows, nodes } = distinctWindows(trees);
  // Two sizes to each doubling: at most a third is padding.
  const doubled = paddedLength(windows.length, 256);
  const length = doubled > 1024 && windows.length <= 0.75 * doubled ? 0.75 * doubled : doubled;
  const counts = new Float32Array(height * length);
  for (const [row, numbers] of nodes.entries()) for (const number of numbers) counts[row * length + number]++;
  for (let cell = 0; cell < counts.length; cell++) counts[cell] = counts[cell] > 0 ? Math.log(counts[cell]) : ABSENT;
  return {
    windows,
    nodes,
    inputs: toArray(windowInputs(windows, wordVectors, length), [length, SIDES * WIDTH]),
    logCounts: toArray(counts, [height, length]),
  };
}

/** The tree convolution, pooled by attention into one vector for each tree. */
export function encode({ convolution, bias, attention }: Arrays, inputs: np.Array, logCounts: np.Array) {
  const outputs = np.tanh(np.matmul(inputs, convolution).add(bias));
  const shares = nn.softmax(logCounts.add(outputs.ref.mul(attention).sum(-1)), -1);
  return { vectors: np.matmul(shares.ref, outputs), shares };
}
