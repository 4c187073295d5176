import { jit, numpy as np, valueAndGrad } from '@jax-js/jax';
import { range } from 'd3-array';
import { toArray, valuesOf } from '../../training/arrays.ts';
import { randomBatches } from '../../training/batches.ts';
import type { Targets } from '../../training/cross-entropy.ts';
import type { Task } from '../../training/loop.ts';
import type { Arrays } from '../../training/optimiser.ts';
import type { Examples, TrainingData } from '../../training/trainer.ts';
import { FINE_TUNING_OPTIMISER } from '../../transformer/fine-tune.ts';
import type { Vectors } from '../detector.ts';
import { cosineLoss, cosineTargets } from './loss.ts';

function loss({ map }: Arrays, sides: np.Array[], targets: Targets): np.Array {
  const mapped = sides.map((vectors) => np.matmul(vectors, map.ref.transpose()));
  map.dispose();
  return cosineLoss(mapped, targets);
}
const [lossOnly, lossAndGradients] = [jit(loss), jit(valueAndGrad(loss))];

/** Learns `map`, outputs by inputs, over vectors that stay as they are. It starts as the identity. */
export function linearTask(data: TrainingData, { dimensions, values }: Vectors, batchSize: number): Task<number[]> {
  function feed(examples: Examples, batch: readonly number[], length: number) {
    const sides = [examples.a, examples.b].map((side) => {
      const rows = new Float32Array(length * dimensions);
      for (const [row, pair] of batch.entries()) {
        rows.set(values.subarray(side[pair] * dimensions, (side[pair] + 1) * dimensions), row * dimensions);
      }
      return toArray(rows, [length, dimensions]);
    });
    return [sides, cosineTargets(examples)(batch, length)] as const;
  }
  const identity = new Float32Array(dimensions ** 2).map((_, at) => (at % (dimensions + 1) === 0 ? 1 : 0));
  const heldOut = range(data.validation.a.length);
  return {
    initial: () => ({ map: { shape: [dimensions, dimensions], values: identity } }),
    optimiser: FINE_TUNING_OPTIMISER,
    batches: (random) => randomBatches(data.training.a.length, batchSize, random),
    gradients: (parameters, batch) => lossAndGradients(parameters, ...feed(data.training, batch, batchSize)),
    validationLoss: (parameters) =>
      valuesOf(lossOnly(parameters, ...feed(data.validation, heldOut, heldOut.length)))[0],
  };
}
