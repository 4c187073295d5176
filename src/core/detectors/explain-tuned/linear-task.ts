import { jit, numpy as np, valueAndGrad } from '@jax-js/jax';
import { range } from 'd3-array';
import { toArray, valuesOf } from '../../training/arrays.ts';
import { randomBatches } from '../../training/batches.ts';
import type { Targets } from '../../training/cross-entropy.ts';
import type { Task } from '../../training/loop.ts';
import type { Examples, TrainingData } from '../../training/trainer.ts';
import { FINE_TUNING_OPTIMISER } from '../../transformer/fine-tune.ts';
import type { Vectors } from '../detector.ts';
import { cosineLoss, cosineTargets } from './loss.ts';

/** `mapped` has the pairs' first vectors, then their second. */
const loss = (mapped: np.Array, targets: Targets) => cosineLoss(np.split(mapped, 2), targets);
const [lossOnly, lossAndSlopes] = [jit(loss), jit(valueAndGrad(loss))];

/** Learns `map`, inputs by outputs, over vectors that stay as they are. It starts as the identity. */
export function linearTask(data: TrainingData, { dimensions, values }: Vectors, batchSize: number): Task<number[]> {
  function feed(examples: Examples, batch: readonly number[], length: number) {
    const rows = new Float32Array(2 * length * dimensions);
    for (const [side, subjects] of [examples.a, examples.b].entries()) {
      for (const [row, pair] of batch.entries()) {
        const start = subjects[pair] * dimensions;
        rows.set(values.subarray(start, start + dimensions), (side * length + row) * dimensions);
      }
    }
    return { rows: toArray(rows, [2 * length, dimensions]), targets: cosineTargets(examples)(batch, length) };
  }
  const identity = new Float32Array(dimensions ** 2).map((_, at) => (at % (dimensions + 1) === 0 ? 1 : 0));
  const heldOut = range(data.validation.a.length);
  return {
    initial: () => ({ map: { shape: [dimensions, dimensions], values: identity } }),
    optimiser: FINE_TUNING_OPTIMISER,
    batches: (random) => randomBatches(data.training.a.length, batchSize, random),
    // Left to itself, jax-js fuses the slopes into the last product, which then runs with no SIMD.
    gradients({ map }, batch) {
      const { rows, targets } = feed(data.training, batch, batchSize);
      const [value, slopes] = lossAndSlopes(np.matmul(rows.ref, map), targets);
      return [value, { map: np.matmul(rows.transpose(), slopes) }];
    },
    validationLoss({ map }) {
      const { rows, targets } = feed(data.validation, heldOut, heldOut.length);
      return valuesOf(lossOnly(np.matmul(rows, map), targets))[0];
    },
  };
}
