import { PbfReader, PbfWriter } from 'pbf';

// Reads and writes only the nodes of an ONNX file, and copies the rest unread.
// The numbers are those of the fields in https://github.com/onnx/onnx/blob/main/onnx/onnx.proto.
const MODEL = { irVersion: 1, graph: 7, opset: 8 };
const OPSET = { domain: 1, version: 2 };
const GRAPH = { node: 1, input: 11, output: 12, valueInfo: 13 };
const NODE = { input: 1, output: 2, op: 4, attribute: 5 };
const ATTRIBUTE = { name: 1, integer: 3, tensor: 5, integers: 8, type: 20 };
const ATTRIBUTE_TYPE = { integer: 2, tensor: 4, integers: 7 };
const TENSOR = { dims: 1, type: 2, raw: 9 };
const VALUE_INFO = { name: 1, type: 2 };
const LENGTH_DELIMITED = 2;

export const ELEMENT = { float32: 1, uint8: 2, int64: 7 };

type Field = readonly [number: number, value: Uint8Array | string | number];
type Scalar = Float32Array | Uint8Array | BigInt64Array;
type Attribute = number | readonly number[] | Scalar;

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

/** The same model with other nodes. `opset` is the version of the standard operators that it uses. */
export function withNodes(model: Uint8Array, rewrite: (nodes: OnnxNode[], opset: number) => OnnxNode[]): Uint8Array {
  const fields = decode(model);
  const graph = decode(valuesOf(fields, MODEL.graph)[0]);
  const standard = valuesOf(fields, MODEL.opset)
    .map(decode)
    .filter((opset) => ['', 'ai.onnx'].includes(stringsOf(opset, OPSET.domain).join('')));
  const nodes = valuesOf(graph, GRAPH.node).map((encoded) => {
    const node = decode(encoded);
    const [op] = stringsOf(node, NODE.op);
    return { op, inputs: stringsOf(node, NODE.input), outputs: stringsOf(node, NODE.output), encoded };
  });
  const [opset] = valuesOf<number>(standard[0], OPSET.version);
  const rewritten = encode(
    ...rewrite(nodes, opset).map(({ encoded }): Field => [GRAPH.node, encoded]),
    // The recorded shapes of inner values no longer hold; the runtime infers them again.
    ...graph.filter(([number]) => number !== GRAPH.node && number !== GRAPH.valueInfo),
  );
  return encode(...fields.filter(([number]) => number !== MODEL.graph), [MODEL.graph, rewritten]);
}

/** A model of one node on single-precision tensors. */
export function modelOfNode({ inputs, outputs, encoded }: OnnxNode): Uint8Array {
  const floatTensor = encode([1, encode([1, ELEMENT.float32])]);
  const declare = (field: number, names: readonly string[]) =>
    names.map((name): Field => [field, encode([VALUE_INFO.name, name], [VALUE_INFO.type, floatTensor])]);
  const graph = encode([GRAPH.node, encoded], ...declare(GRAPH.input, inputs), ...declare(GRAPH.output, outputs));
  return encode([MODEL.irVersion, 8], [MODEL.opset, encode([OPSET.version, 13])], [MODEL.graph, graph]);
}
