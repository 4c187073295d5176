import { numpy as np } from '@jax-js/jax';
import { range } from 'd3-array';
import { addRow, paddedLength, toArray, valuesOf, zerosLike } from '../../training/arrays.ts';
import { layer } from '../../training/layer.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { WIDTH } from './statement-encoder.ts';

export const GRU_MATRICES = ['resetInput', 'resetState', 'updateInput', 'updateState', 'newInput', 'newState'];
export const GRU_BIASES = ['resetBias', 'updateBias', 'newInputBias', 'newStateBias'];

/** By way of tanh: the gradient of jax-js's own sigmoid overflows for inputs below -88. */
const sigmoid = (input: np.Array) => np.tanh(input.mul(0.5)).mul(0.5).add(0.5);

const cell = layer((weights, { input, state }) => {
  const gate = (name: string) =>
    sigmoid(
      np
        .matmul(input.ref, weights[`${name}Input`])
        .add(np.matmul(state.ref, weights[`${name}State`]))
        .add(weights[`${name}Bias`]),
    );
  const [reset, update] = [gate('reset'), gate('update')];
  const recalled = np.matmul(state.ref, weights.newState).add(weights.newStateBias).mul(reset);
  const proposal = np.tanh(np.matmul(input, weights.newInput).add(weights.newInputBias).add(recalled));
  return proposal.ref.add(update.mul(state.sub(proposal)));
});

const matrix = (values: Float32Array) => toArray(values, [values.length / WIDTH, WIDTH]);

/** The first `length` values, filled up with zeros. */
function resized(values: Float32Array, length: number): Float32Array {
  const copy = new Float32Array(length);
  copy.set(values.subarray(0, length));
  return copy;
}

/**
 * Reads the sequences side by side in one direction, and keeps each one's maximum over time. The longest come first,
 * so the batch narrows as sequences end, and what a lane computes after its sequence has ended is never read.
 */
export function readSequences(weights: Arrays, sequences: readonly Float32Array[], isReversed: boolean) {
  const lengthOf = (sequence: number) => sequences[sequence].length / WIDTH;
  const order = range(sequences.length).sort((one, other) => lengthOf(other) - lengthOf(one));
  const rowAt = (sequence: number, time: number) => (isReversed ? lengthOf(sequence) - 1 - time : time);
  const pooled = new Float32Array(sequences.length * WIDTH).fill(-Infinity);
  /** For each cell of `pooled`, the row of its sequence at which it was reached. */
  const winners = new Int32Array(pooled.length);
  const steps: { lanes: number; input: Float32Array; state: Float32Array }[] = [];

  let state: Float32Array = new Float32Array();
  for (let time = 0, lanes = order.length; time < lengthOf(order[0]); time++) {
    while (lengthOf(order[lanes - 1]) <= time) lanes--;
    const input = new Float32Array(paddedLength(lanes, lanes > 4 ? 16 : 4) * WIDTH);
    for (let lane = 0; lane < lanes; lane++) {
      const start = rowAt(order[lane], time) * WIDTH;
      input.set(sequences[order[lane]].subarray(start, start + WIDTH), lane * WIDTH);
    }
    state = resized(state, input.length);
    steps.push({ lanes, input, state });
    state = valuesOf(cell.forward(weights, { input: matrix(input), state: matrix(state) }));
    for (let lane = 0; lane < lanes; lane++) {
      const [first, row] = [order[lane] * WIDTH, rowAt(order[lane], time)];
      for (let at = 0; at < WIDTH; at++) {
        if (state[lane * WIDTH + at] <= pooled[first + at]) continue;
        pooled[first + at] = state[lane * WIDTH + at];
        winners[first + at] = row;
      }
    }
  }

  /** Adds to each sequence's gradient, and gives the weights'. */
  function backward(pooledGradient: Float32Array, sequenceGradients: readonly Float32Array[]): Arrays {
    let sums = zerosLike(weights);
    let carried: Float32Array = new Float32Array();
    for (let time = steps.length - 1; time >= 0; time--) {
      const { lanes, input, state: before } = steps[time];
      carried = resized(carried, input.length);
      for (let lane = 0; lane < lanes; lane++) {
        const [first, row] = [order[lane] * WIDTH, rowAt(order[lane], time)];
        for (let at = 0; at < WIDTH; at++) {
          if (winners[first + at] === row) carried[lane * WIDTH + at] += pooledGradient[first + at];
        }
      }
      const step = cell.backward(weights, { input: matrix(input), state: matrix(before) }, matrix(carried), sums);
      sums = step.sums;
      carried = valuesOf(step.inputGradients.state);
      const inputGradient = valuesOf(step.inputGradients.input);
      for (let lane = 0; lane < lanes; lane++) {
        addRow(sequenceGradients[order[lane]], rowAt(order[lane], time) * WIDTH, inputGradient, lane * WIDTH, WIDTH);
      }
    }
    return sums;
  }

  return { pooled, winners, backward };
}
