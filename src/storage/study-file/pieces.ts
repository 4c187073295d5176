import { Fault } from '../../core/fault.ts';

/** Above these, parsing one piece could take the tab's memory. Lists are written in pieces far smaller. */
export const PIECE_LIMITS = { jsonBytes: 100e6, values: 3_000_000 };

const ARRAY_TYPES = [Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];

/** JSON in which each typed array is a note of its type and length. Their bytes follow each other in `arrays`. */
export function encodePiece(value: unknown): { json: Uint8Array; arrays: Uint8Array[] } {
  const arrays: Uint8Array[] = [];
  let values = 0;
  const text = JSON.stringify(value, (_name, item) => {
    values++;
    if (!ArrayBuffer.isView(item)) return item;
    arrays.push(new Uint8Array(item.buffer, item.byteOffset, item.byteLength));
    return { $array: ARRAY_TYPES.find((type) => item instanceof type)?.name, bytes: item.byteLength };
  });
  const json = new TextEncoder().encode(text);
  if (json.length > PIECE_LIMITS.jsonBytes || values > PIECE_LIMITS.values) {
    throw new Fault('One item of this study is too large for a study file.', 'Import the code again without it.');
  }
  return { json, arrays };
}

export function decodePiece(json: Uint8Array, arrays: Uint8Array): unknown {
  let offset = 0;
  let values = 0;
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json), (_name, item) => {
    if (++values > PIECE_LIMITS.values) throw new Error('it holds too many values');
    const type = item?.$array && ARRAY_TYPES.find(({ name }) => name === item.$array);
    if (!type) return item;
    const start = offset;
    offset += item.bytes;
    if (!Number.isInteger(item.bytes) || offset < start || offset > arrays.length) {
      throw new Error('an array lies outside its data');
    }
    // Each gets a buffer of its own: storing a view would store all that it looks into.
    return new type(new Uint8Array(arrays.subarray(start, offset)).buffer);
  });
}
