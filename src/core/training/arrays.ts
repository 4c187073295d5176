import { numpy as np } from '@jax-js/jax';
import type { Arrays } from './optimiser.ts';
import { mapValues, type Tensors } from './tensors.ts';

export function toArray(values: Float32Array | Int32Array, shape: readonly number[] = [values.length]): np.Array {
  const dtype = values instanceof Int32Array ? np.int32 : np.float32;
  return np.array(values as Float32Array<ArrayBuffer>, { shape: [...shape], dtype });
}

export const toArrays = (tensors: Tensors): Arrays => mapValues(tensors, ({ values, shape }) => toArray(values, shape));

/** Copies the arrays out, and leaves them alive. */
export function toTensors(arrays: Arrays): Tensors {
  return mapValues(arrays, (array) => ({ shape: array.shape, values: array.ref.dataSync() as Float32Array }));
}
