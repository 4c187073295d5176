import { numpy as np } from '@jax-js/jax';
import type { Arrays } from './optimiser.ts';
import { mapValues, sizeOf, type Tensors } from './tensors.ts';

export function toArray(values: Float32Array | Int32Array, shape: readonly number[] = [values.length]): np.Array {
  const dtype = values instanceof Int32Array ? np.int32 : np.float32;
  return np.array(values as Float32Array<ArrayBuffer>, { shape: [...shape], dtype });
}

export const toArrays = (tensors: Tensors): Arrays => mapValues(tensors, ({ values, shape }) => toArray(values, shape));

/** Copies the arrays out, and leaves them alive. */
export function toTensors(arrays: Arrays): Tensors {
  return mapValues(arrays, (array) => ({ shape: array.shape, values: array.ref.dataSync() as Float32Array }));
}

/** Reads the array out, and frees it. */
export const valuesOf = (array: np.Array) => array.dataSync() as Float32Array;

/** jax-js compiles anew for every shape, so lengths are rounded up to `least` times a power of `factor`. */
export function paddedLength(length: number, least: number, factor = 2): number {
  let padded = least;
  while (padded < length) padded *= factor;
  return padded;
}

/** The values as an array of this shape, filled up with zeros. */
export function paddedArray(values: ArrayLike<number>, shape: readonly number[]): np.Array {
  const padded = new Float32Array(sizeOf(shape));
  padded.set(values);
  return toArray(padded, shape);
}

export const zerosLike = (arrays: Arrays): Arrays => mapValues(arrays, ({ shape }) => paddedArray([], shape));

/** Adds `factor` times a row of `from` to a row of `to`. Rows are given by where they start. */
export function addRow(
  to: Float32Array,
  toStart: number,
  from: Float32Array,
  fromStart: number,
  width: number,
  factor = 1,
) {
  for (let at = 0; at < width; at++) to[toStart + at] += factor * from[fromStart + at];
}
