import type { Precision } from './host.ts';
import { ELEMENT, type OnnxNode, onnxNode, withNodes } from './onnx.ts';

const QUANTISE = 'DynamicQuantizeLinear';

/** `output = input x weights`, which ONNX Runtime's quantiser spreads over the nodes in `parts`. */
interface Layer {
  readonly input: string;
  readonly weights: string;
  readonly weightScale: string;
  readonly weightZero: string;
  /** Where the weights are activations too, as in attention: those before they were quantised. */
  readonly unquantisedWeights?: string;
  readonly output: string;
  readonly parts: readonly OnnxNode[];
}

/** Finds `Mul(Cast(MatMulInteger(quantised input, weights)), Mul(input scale, weight scale))`, by its last node. */
export function layerEndingAt(last: OnnxNode, producers: ReadonlyMap<string, OnnxNode>): Layer | undefined {
  const source = (node: OnnxNode | undefined, input: number, op: string) => {
    const producer = node && producers.get(node.inputs[input]);
    return producer?.op === op ? producer : undefined;
  };
  const cast = source(last, 0, 'Cast');
  const scales = source(last, 1, 'Mul');
  const product = source(cast, 0, 'MatMulInteger');
  const quantiser = source(product, 0, QUANTISE);
  if (last.op !== 'Mul' || !cast || !scales || !product || !quantiser) return undefined;
  if (scales.inputs[0] !== quantiser.outputs[1] || !product.inputs[3]) return undefined;
  return {
    input: quantiser.inputs[0],
    weights: product.inputs[1],
    weightScale: scales.inputs[1],
    weightZero: product.inputs[3],
    unquantisedWeights: source(product, 1, QUANTISE)?.inputs[0],
    output: last.outputs[0],
    parts: [product, cast, scales],
  };
}

/** Collects nodes, and gives the same name for a value that is asked for again. */
function nodeList() {
  const nodes: OnnxNode[] = [];
  const names = new Map<string, string>();
  const value = (op: string, inputs: string[], attributes?: Parameters<typeof onnxNode>[3]) => {
    const key = [op, ...inputs, ...Object.values(attributes ?? {})].join('\n');
    const known = names.get(key);
    if (known) return known;
    const name = `requantised/${names.size}`;
    names.set(key, name);
    nodes.push(onnxNode(op, inputs, name, attributes));
    return name;
  };
  return { nodes, value };
}

type Value = ReturnType<typeof nodeList>['value'];

const asFloat = (value: Value, input: string) => value('Cast', [input], { to: ELEMENT.float32 });

/** One scale for each token: the vector-wise quantisation of Dettmers et al., "LLM.int8()", 2022. */
function int8Layer({ input, weights, weightScale, weightZero, output }: Layer, value: Value, opset: number): OnnxNode {
  const constant = (number: number) => value('Constant', [], { value: Float32Array.of(number) });
  const zero = value('Constant', [], { value: Uint8Array.of(128) });
  const sizes = value('Abs', [input]);
  const largest =
    opset < 18
      ? value('ReduceMax', [sizes], { axes: [-1] })
      : value('ReduceMax', [sizes, value('Constant', [], { value: BigInt64Array.of(-1n) })]);
  const step = value('Mul', [value('Add', [largest, constant(1e-20)]), constant(1 / 127)]);
  const quantised = value('QuantizeLinear', [value('Mul', [input, value('Reciprocal', [step])]), constant(1), zero]);
  const product = asFloat(value, value('MatMulInteger', [quantised, weights, zero, weightZero]));
  return onnxNode('Mul', [value('Mul', [product, weightScale]), step], output);
}

/** The runtime folds the weights to floats once, as it loads the graph. */
function float32Layer({ input, weights, weightScale, weightZero, unquantisedWeights, output }: Layer, value: Value) {
  const floats =
    unquantisedWeights ??
    value('Mul', [value('Sub', [asFloat(value, weights), asFloat(value, weightZero)]), weightScale]);
  return onnxNode('MatMul', [input, floats], output);
}

/**
 * Published 8-bit models scale their activations over the whole batch, so a text's vector depends on its batch-mates.
 * This rewrites their layers so that it does not. `batchable` is false where such scaling remains in another form.
 */
export function requantise(model: Uint8Array, precision: Precision): { graph: Uint8Array; batchable: boolean } {
  let batchable = true;
  const graph = withNodes(model, (original, opset) => {
    const producers = new Map(original.flatMap((node) => node.outputs.map((output) => [output, node] as const)));
    const { nodes, value } = nodeList();
    const replaced = new Set<OnnxNode>();
    for (const node of original) {
      const layer = layerEndingAt(node, producers);
      for (const part of layer?.parts ?? []) replaced.add(part);
      if (!layer) nodes.push(node);
      else if (precision === 'float32' || layer.unquantisedWeights) nodes.push(float32Layer(layer, value));
      else nodes.push(int8Layer(layer, value, opset));
    }
    const left = nodes.filter((node) => !replaced.has(node));
    const read = new Set(left.flatMap(({ inputs }) => inputs));
    const kept = left.filter(({ op, outputs }) => op !== QUANTISE || outputs.some((output) => read.has(output)));
    batchable = !kept.some(({ op }) => op.startsWith('DynamicQuantize') || op === 'QAttention');
    return kept;
  });
  return { graph, batchable };
}
