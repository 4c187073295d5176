import { isTagged, type Value } from './values.ts';

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

/** One round of MurmurHash3's finaliser, over two words. */
export function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(word, 0xcc9e2d51), 0x85ebca6b);
  return (mixed ^ (mixed >>> 13)) + 0x6b64;
}

function hashNumber(value: number): number {
  if (Number.isNaN(value)) return 5;
  float[0] = value;
  return mix(mix(6, halves[0]), halves[1]);
}

function hashString(text: string): number {
  let hash = 7;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export function hashValues(values: readonly Value[], round?: (value: number) => number): number {
  let hash = 8;
  for (const value of values) hash = mix(hash, hashValue(value, round));
  return hash;
}

/** The same for values that compare equal: 1 and 1.0, a char and its string, a set in any order. */
export function hashValue(value: Value, round?: (value: number) => number): number {
  if (typeof value === 'bigint' || typeof value === 'number')
    return hashNumber(round ? round(Number(value)) : Number(value));
  if (typeof value === 'string') return hashString(value);
  if (value === null || typeof value === 'boolean') return value === null ? 1 : value ? 2 : 3;
  switch (value.kind) {
    case 'char':
      return mix(7, value.code);
    case 'date':
      return mix(9, hashNumber(value.time));
    case 'list':
      return hashValues(value.items, round);
    case 'set':
      return value.items.reduce<number>((sum, item) => (sum + hashValue(item, round)) | 0, 10);
    case 'map':
      return value.entries.reduce((sum, entry) => (sum + hashValues(entry, round)) | 0, 11);
    case 'object':
      if (isTagged(value)) return hashValue(value.fields[0], round);
      return mix(hashString(value.type), hashValues(value.fields, round));
  }
}

export function distinct<T>(items: readonly T[], keyOf: (item: T) => Value): T[] {
  return [...new Map(items.map((item) => [hashValue(keyOf(item)), item])).values()];
}
