import { PbfReader, PbfWriter } from 'pbf';

// Reads and writes only the nodes and weights of an ONNX file, and copies the rest unread.
// The numbers are those of the fields in https://github.com/onnx/onnx/blob/main/onnx/onnx.proto.
const MODEL = { irVersion: 1, graph: 7, opset: 8 };
const OPSET = { domain: 1, version: 2 };
const GRAPH = { node: 1, initializer: 5, input: 11, output: 12, valueInfo: 13 };
const NODE = { input: 1, output: 2, op: 4, attribute: 5 };
const ATTRIBUTE = { name: 1, integer: 3, tensor: 5, integers: 8, type: 20 };
const ATTRIBUTE_TYPE = { integer: 2, tensor: 4, integers: 7 };
const TENSOR = { dims: 1, type: 2, floats: 4, integers: 5, name: 8, raw: 9 };
const VALUE_INFO = { name: 1, type: 2 };
const LENGTH_DELIMITED = 2;

export const ELEMENT = { float32: 1, uint8: 2, int8: 3, int64: 7 };
const WEIGHT_ARRAYS = [
  [ELEMENT.float32, Float32Array],
  [ELEMENT.uint8, Uint8Array],
  [ELEMENT.int8, Int8Array],
] as const;

type Field = readonly [number: number, value: Uint8Array | string | number];
type Scalar = Float32Array | Uint8Array | BigInt64Array;
type Attribute = number | readonly number[] | Scalar;

export interface OnnxWeights {
  readonly shape: readonly number[];
  readonly values: Float32Array | Uint8Array | Int8Array;
}

export interface OnnxNode {
  readonly op: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly encoded: Uint8Array;
}

/** The messages that this is used on hold only whole numbers, strings and other messages. */
function decode(message: Uint8Array): Field[] {
  return new PbfReader(message).readFields<Field[]>((number, fields, reader) => {
    fields.push([number, reader.type === LENGTH_DELIMITED ? reader.readBytes() : reader.readVarint()]);
  }, []);
}

function encode(...fields: Field[]): Uint8Array {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else if (typeof value === 'string') writer.writeStringField(number, value);
    else writer.writeBytesField(number, value);
  }
  return writer.finish();
}

function valuesOf<T = Uint8Array>(fields: readonly Field[], wanted: number): T[] {
  return fields.filter(([number]) => number === wanted).map(([, value]) => value as T);
}

const utf8 = new TextDecoder();
const stringsOf = (fields: readonly Field[], wanted: number) =>
  valuesOf(fields, wanted).map((text) => utf8.decode(text));

function attributeValue(value: Attribute): Field[] {
  if (typeof value === 'number') {
    return [
      [ATTRIBUTE.integer, value],
      [ATTRIBUTE.type, ATTRIBUTE_TYPE.integer],
    ];
  }
  if (!ArrayBuffer.isView(value)) {
    return [...value.map((item): Field => [ATTRIBUTE.integers, item]), [ATTRIBUTE.type, ATTRIBUTE_TYPE.integers]];
  }
  const type = value instanceof Float32Array ? 'float32' : value instanceof Uint8Array ? 'uint8' : 'int64';
  // Whole numbers serve as lists of axes; the others are plain scalars.
  const dims: Field[] = type === 'int64' ? [[TENSOR.dims, value.length]] : [];
  const tensor = encode(...dims, [TENSOR.type, ELEMENT[type]], [TENSOR.raw, new Uint8Array(value.buffer)]);
  return [
    [ATTRIBUTE.tensor, tensor],
    [ATTRIBUTE.type, ATTRIBUTE_TYPE.tensor],
  ];
}

export function onnxNode(
  op: string,
  inputs: string[],
  output: string,
  attributes: Record<string, Attribute> = {},
): OnnxNode {
  const encoded = encode(
    ...inputs.map((input): Field => [NODE.input, input]),
    [NODE.output, output],
    [NODE.op, op],
    ...Object.entries(attributes).map(
      ([name, value]): Field => [NODE.attribute, encode([ATTRIBUTE.name, name], ...attributeValue(value))],
    ),
  );
  return { op, inputs, outputs: [output], encoded };
}

function decodeWeights(encoded: Uint8Array): OnnxWeights | undefined {
  const tensor = { shape: [] as number[], listed: [] as number[], type: 0, raw: undefined as Uint8Array | undefined };
  new PbfReader(encoded).readFields((number, _, reader) => {
    if (number === TENSOR.dims) reader.readPackedVarint(tensor.shape);
    else if (number === TENSOR.type) tensor.type = reader.readVarint();
    else if (number === TENSOR.floats) reader.readPackedFloat(tensor.listed);
    else if (number === TENSOR.integers) reader.readPackedVarint(tensor.listed, true);
    else if (number === TENSOR.raw) tensor.raw = reader.readBytes();
  }, undefined);
  const { shape, listed, type, raw } = tensor;
  const Values = WEIGHT_ARRAYS.find(([element]) => element === type)?.[1];
  return Values && { shape, values: raw ? new Values(new Uint8Array(raw).buffer) : new Values(listed) };
}

function encodeWeights(name: string, { shape, values }: OnnxWeights): Uint8Array {
  const [[type]] = WEIGHT_ARRAYS.filter(([, Values]) => values instanceof Values);
  const raw = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  const dims = shape.map((length): Field => [TENSOR.dims, length]);
  return encode(...dims, [TENSOR.type, type], [TENSOR.name, name], [TENSOR.raw, raw]);
}

function nameIn(message: Uint8Array, field: number): string {
  const names: string[] = [];
  new PbfReader(message).readFields(
    (number, _, reader) => number === field && names.push(reader.readString()),
    undefined,
  );
  return names[0];
}

function declare(field: number, names: readonly string[]): Field[] {
  const floatTensor = encode([1, encode([1, ELEMENT.float32])]);
  return names.map((name) => [field, encode([VALUE_INFO.name, name], [VALUE_INFO.type, floatTensor])]);
}

export type OnnxModel = ReturnType<typeof openOnnx>;

/** A model to read, and to write changed copies of. */
export function openOnnx(model: Uint8Array) {
  const fields = decode(model);
  const graph = decode(valuesOf(fields, MODEL.graph)[0]);
  const standard = valuesOf(fields, MODEL.opset)
    .map(decode)
    .filter((opset) => ['', 'ai.onnx'].includes(stringsOf(opset, OPSET.domain).join('')));
  const nodes = valuesOf(graph, GRAPH.node).map((encoded): OnnxNode => {
    const node = decode(encoded);
    const [op] = stringsOf(node, NODE.op);
    return { op, inputs: stringsOf(node, NODE.input), outputs: stringsOf(node, NODE.output), encoded };
  });
  const stored = new Map(valuesOf(graph, GRAPH.initializer).map((tensor) => [nameIn(tensor, TENSOR.name), tensor]));

  /** The recorded shapes of inner values may no longer hold; the runtime infers them again. */
  function replacing(numbers: readonly number[], ...parts: Field[]): Uint8Array {
    const kept = graph.filter(([number]) => number !== GRAPH.valueInfo && !numbers.includes(number));
    return encode(...fields.filter(([number]) => number !== MODEL.graph), [MODEL.graph, encode(...parts, ...kept)]);
  }
  const nodeFields = (some: readonly OnnxNode[]) => some.map(({ encoded }): Field => [GRAPH.node, encoded]);

  return {
    nodes,
    producers: new Map(nodes.flatMap((node) => node.outputs.map((output) => [output, node] as const))),
    /** The version of the standard operators that it uses. */
    opset: valuesOf<number>(standard[0], OPSET.version)[0],

    /** Undefined unless the file holds them, as single-precision numbers or 8-bit whole ones. */
    weights(name: string): OnnxWeights | undefined {
      const encoded = stored.get(name);
      return encoded && decodeWeights(encoded);
    },

    withNodes: (others: readonly OnnxNode[]) => replacing([GRAPH.node], ...nodeFields(others)),

    withWeights(changed: ReadonlyMap<string, OnnxWeights>): Uint8Array {
      const tensors = Array.from(stored, ([name, encoded]): Field => {
        const weights = changed.get(name);
        return [GRAPH.initializer, weights ? encodeWeights(name, weights) : encoded];
      });
      return replacing([GRAPH.initializer], ...tensors);
    },

    /** Only the nodes and weights that lead to `last`, whose output becomes the model's. */
    endingIn(last: OnnxNode): Uint8Array {
      const needed = new Set(last.inputs);
      const kept = [last];
      for (const node of nodes.toReversed()) {
        if (!node.outputs.some((output) => needed.has(output))) continue;
        kept.push(node);
        for (const input of node.inputs) needed.add(input);
      }
      const tensors = [...stored].filter(([name]) => needed.has(name));
      return replacing(
        [GRAPH.node, GRAPH.initializer, GRAPH.output],
        ...nodeFields(kept.reverse()),
        ...tensors.map(([, encoded]): Field => [GRAPH.initializer, encoded]),
        ...declare(GRAPH.output, last.outputs),
      );
    },
  };
}

/** The same model with other nodes. */
export function withNodes(model: Uint8Array, rewrite: (nodes: OnnxNode[], opset: number) => OnnxNode[]): Uint8Array {
  const opened = openOnnx(model);
  return opened.withNodes(rewrite(opened.nodes, opened.opset));
}

/** A model of one node on single-precision tensors. */
export function modelOfNode({ inputs, outputs, encoded }: OnnxNode): Uint8Array {
  const graph = encode([GRAPH.node, encoded], ...declare(GRAPH.input, inputs), ...declare(GRAPH.output, outputs));
  return encode([MODEL.irVersion, 8], [MODEL.opset, encode([OPSET.version, 13])], [MODEL.graph, graph]);
}
