import { z } from 'zod';
import { Fault } from '../fault.ts';

const ARRAYS = { F32: Float32Array, I32: Int32Array, I8: Int8Array, U8: Uint8Array } as const;
type Dtype = keyof typeof ARRAYS;
const DTYPES = Object.keys(ARRAYS) as Dtype[];

export type Values = Float32Array | Int32Array | Int8Array | Uint8Array;

export interface Tensor<Of extends Values = Float32Array> {
  readonly shape: readonly number[];
  /** Row after row. */
  readonly values: Of;
}

export type Tensors<Of extends Values = Float32Array> = Readonly<Record<string, Tensor<Of>>>;

export function mapValues<From, To>(record: Readonly<Record<string, From>>, map: (value: From, name: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}

export const sizeOf = (shape: readonly number[]) => shape.reduce((product, length) => product * length, 1);

const entrySchema = z.object({
  dtype: z.enum(DTYPES),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

/** A safetensors file, with `note` as JSON in its metadata. */
export function writeTensors(tensors: Tensors<Values>, note: unknown): Uint8Array<ArrayBuffer> {
  let length = 0;
  const entries = mapValues(tensors, ({ shape, values }) => {
    const start = length;
    length += values.byteLength;
    return { dtype: DTYPES.find((dtype) => values instanceof ARRAYS[dtype]), shape, data_offsets: [start, length] };
  });
  const head = new TextEncoder().encode(JSON.stringify({ __metadata__: { note: JSON.stringify(note) }, ...entries }));
  const bytes = new Uint8Array(8 + head.length + length);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(head.length), true);
  bytes.set(head, 8);
  for (const [name, { values }] of Object.entries(tensors)) {
    const start = 8 + head.length + entries[name].data_offsets[0];
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), start);
  }
  return bytes;
}

/** Throws on anything but a whole safetensors file. */
export function readTensors(bytes: Uint8Array): { tensors: Tensors<Values>; note: unknown } {
  const body = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
  if (body > bytes.length) throw new RangeError('The header runs past the end of the file.');
  const { __metadata__: metadata, ...entries } = JSON.parse(new TextDecoder().decode(bytes.subarray(8, body)));
  const tensors = mapValues(entries, (entry, name) => {
    const { dtype, shape, data_offsets: offsets } = entrySchema.parse(entry);
    const values = new ARRAYS[dtype](new Uint8Array(bytes.subarray(body + offsets[0], body + offsets[1])).buffer);
    if (values.length !== sizeOf(shape)) throw new RangeError(`The tensor "${name}" is cut short.`);
    return { shape, values };
  });
  return { tensors, note: JSON.parse(metadata?.note ?? 'null') };
}

/** The tensors that a network needs, from a model that a user may have brought. */
export function tensorsShaped(tensors: Tensors<Values>, shapes: Readonly<Record<string, readonly number[]>>): Tensors {
  return mapValues(shapes, (shape, name) => {
    const { values, shape: given } = tensors[name] ?? {};
    if (values instanceof Float32Array && String(given) === String(shape) && values.every(Number.isFinite)) {
      return { shape, values };
    }
    throw new Fault(`The model's "${name}" does not fit this detector's network.`, 'Train the model again.');
  });
}
