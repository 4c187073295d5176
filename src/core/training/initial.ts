import type { Random } from '../random.ts';
import { sizeOf, type Tensor } from './tensors.ts';

export function filled(shape: readonly number[], value = 0): Tensor {
  return { shape, values: new Float32Array(sizeOf(shape)).fill(value) };
}

/** Uniform within ±`bound`. By default the bound keeps the variance of what passes through the matrix. */
export function uniform(shape: readonly number[], random: Random, bound = Math.sqrt(3 / (shape.at(-2) ?? 1))): Tensor {
  return { shape, values: Float32Array.from({ length: sizeOf(shape) }, () => (2 * random() - 1) * bound) };
}
