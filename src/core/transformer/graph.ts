import { contentKey } from '../cache.ts';
import { modelId } from '../embedding/default-model.ts';
import { type OnnxNode, type OnnxWeights, onnxNode, openOnnx } from '../embedding/onnx.ts';
import { layerEndingAt } from '../embedding/requantise.ts';
import { Fault } from '../fault.ts';
import type { Tensor, Tensors, Values } from '../training/tensors.ts';
import type { Base } from './base.ts';
import { DENSE, NORM, partName } from './parts.ts';
import { dequantise, quantise } from './quantise.ts';

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

function unreadable({ name }: Base, part: string): Fault {
  return new Fault(
    `The ONNX file of ${modelId(name)} does not hold ${part} in a form that can be trained.`,
    'Choose a plain or 8-bit export with no fused layers, such as those by Xenova or onnx-community.',
  );
}

/** The graph's own name for a vector, which may have a prefix such as "roberta.", and the node that reads it. */
function findVector(base: Base, vector: string): { name: string; reader: OnnxNode } {
  for (const reader of base.onnx.nodes) {
    const name = reader.inputs.find((input) => input === vector || input.endsWith(`.${vector}`));
    if (name) return { name, reader };
  }
  throw unreadable(base, vector);
}

/** Exports give matrices no telling names, so each is found through the bias that is added to its product. */
function findMatrix(base: Base, part: string): { weights: string; weightScale?: string; weightZero?: string } {
  const { producers } = base.onnx;
  const { name: bias, reader } = findVector(base, `${part}.bias`);
  const product = reader.op === 'Add' && producers.get(reader.inputs[1 - reader.inputs.indexOf(bias)]);
  const found =
    product && (product.op === 'MatMul' ? { weights: product.inputs[1] } : layerEndingAt(product, producers));
  if (!found) throw unreadable(base, `${part}.weight`);
  return found;
}

function read(base: Base, name: string): OnnxWeights {
  const weights = base.onnx.weights(name);
  if (!weights) throw unreadable(base, name);
  return weights;
}

const readVector = (base: Base, vector: string) => read(base, findVector(base, vector).name) as Tensor;

function readMatrix(base: Base, part: string): Tensor {
  const { weights, weightScale, weightZero } = findMatrix(base, part);
  if (!weightScale || !weightZero) return read(base, weights) as Tensor;
  return dequantise(read(base, weights), read(base, weightScale).values, read(base, weightZero).values);
}

const partsOf = (layers: readonly number[], parts: Readonly<Record<string, string>>) =>
  layers.flatMap((layer) => Object.values(parts).map((part) => partName(layer, part)));

const vectorsOf = (layers: readonly number[]) => [
  ...partsOf(layers, { ...DENSE, ...NORM }).map((part) => `${part}.bias`),
  ...partsOf(layers, NORM).map((part) => `${part}.weight`),
];

/** The layers' parameters in single precision. A matrix is inputs by outputs. */
export function readLayers(base: Base, layers: readonly number[]): Tensors {
  return Object.fromEntries([
    ...partsOf(layers, DENSE).map((part) => [`${part}.weight`, readMatrix(base, part)]),
    ...vectorsOf(layers).map((vector) => [vector, readVector(base, vector)]),
  ]);
}

/** Tells one pre-trained model from another, whatever its name, and whether or not it is quantised. */
export function baseDigest(base: Base): string {
  return contentKey('base', base.layers, ...readVector(base, partName(0, `${NORM.output}.bias`)).values);
}

/** Trained parameters as they are stored: the layers' matrices in 8 bits, as the runtime multiplies them. */
export function storedLayers(parameters: Tensors, layers: readonly number[]): Tensors<Values> {
  const stored: Record<string, Tensor<Values>> = { ...parameters };
  for (const part of partsOf(layers, DENSE)) {
    const { steps, scales } = quantise(parameters[`${part}.weight`]);
    stored[`${part}.weight`] = steps;
    stored[`${part}.scale`] = scales;
  }
  return stored;
}

/** The base with stored layers in place of its own. The graph keeps its form, and so its speed. */
export function withLayers(base: Base, stored: Tensors<Values>, layers: readonly number[]): Base {
  const changed = new Map<string, OnnxWeights>();
  const fitting = <Of extends Values>(name: string, shape: readonly number[], Kind: new () => Of) => {
    const { shape: given, values } = stored[name] ?? {};
    if (values instanceof Kind && String(given) === String(shape)) return { shape, values };
    throw new Fault(`The model's "${name}" does not fit ${modelId(base.name)}.`, 'Train the model again.');
  };
  for (const vector of vectorsOf(layers)) {
    changed.set(findVector(base, vector).name, fitting(vector, readVector(base, vector).shape, Float32Array));
  }
  for (const part of partsOf(layers, DENSE)) {
    const { weights, weightScale, weightZero } = findMatrix(base, part);
    const steps = fitting(`${part}.weight`, read(base, weights).shape, Int8Array);
    const scales = fitting(`${part}.scale`, steps.shape.slice(1), Float32Array);
    if (weightScale && weightZero) {
      const zeros = { shape: scales.shape, values: new Int8Array(scales.values.length) };
      changed.set(weights, steps).set(weightScale, scales).set(weightZero, zeros);
    } else changed.set(weights, dequantise(steps, scales.values));
  }
  const bytes = base.onnx.withWeights(changed);
  return { ...base, graph: blobOf(bytes), onnx: openOnnx(bytes) };
}

/** A graph that ends after `count` layers. It gives `every` token's state as one long vector, or leaves them to be pooled. */
export function graphUpTo(base: Base, count: number, gives: 'every' | 'pooled'): Blob {
  const norm = count === 0 ? 'embeddings.LayerNorm' : partName(count - 1, NORM.output);
  const [states] = findVector(base, `${norm}.bias`).reader.outputs;
  const [op, output] = gives === 'every' ? ['Flatten', 'sentence_embedding'] : ['Identity', 'token_embeddings'];
  return blobOf(base.onnx.endingIn(onnxNode(op, [states], output)));
}
