import type { OnnxWeights } from '../embedding/onnx.ts';
import type { Tensor } from '../training/tensors.ts';

const LARGEST = 127;

/** A matrix in 8 bits, with one scale for each column. */
export function quantise({ shape, values }: Tensor): { steps: Tensor<Int8Array>; scales: Tensor } {
  const columns = shape[1];
  const scales = new Float32Array(columns).fill(2 ** -100);
  for (let at = 0; at < values.length; at++) {
    scales[at % columns] = Math.max(scales[at % columns], Math.abs(values[at]) / LARGEST);
  }
  const steps = new Int8Array(values.length).map((_, at) => Math.round(values[at] / scales[at % columns]));
  return { steps: { shape, values: steps }, scales: { shape: [columns], values: scales } };
}

/** There is one scale and one zero for each column, or one for all. */
export function dequantise(steps: OnnxWeights, scales: ArrayLike<number>, zeros: ArrayLike<number> = [0]): Tensor {
  const values = new Float32Array(steps.values).map(
    (step, at) => (step - zeros[at % zeros.length]) * scales[at % scales.length],
  );
  return { shape: steps.shape, values };
}
