import { LINKS } from '../types.ts';
import type { Input, Value } from '../values.ts';

/** How far an input is from those that a function's author had in mind. */
export const Oddity = { ordinary: 0, boundary: 1, null: 2, extreme: 3 } as const;

const LARGE = 2 ** 16;
const LARGE_INTEGER = BigInt(LARGE);

function ofAll(values: readonly Value[]): number {
  let most: number = values.length === 0 ? Oddity.boundary : Oddity.ordinary;
  for (const value of values) most = Math.max(most, ofValue(value));
  return most;
}

function ofValue(value: Value): number {
  if (value === null) return Oddity.null;
  if (typeof value === 'boolean') return Oddity.ordinary;
  if (typeof value === 'bigint')
    return value > LARGE_INTEGER || value < -LARGE_INTEGER ? Oddity.extreme : Oddity.ordinary;
  if (typeof value === 'number') {
    const size = Math.abs(value);
    return Object.is(value, 0) || (size > 1 / LARGE && size < LARGE) ? Oddity.ordinary : Oddity.extreme;
  }
  if (typeof value === 'string')
    return value === '' ? Oddity.boundary : /[^\t\n\r -~]/.test(value) ? Oddity.extreme : Oddity.ordinary;
  switch (value.kind) {
    case 'char':
      return ofValue(String.fromCharCode(value.code));
    case 'date':
      return Oddity.ordinary;
    case 'map':
      return ofAll(
        value.entries.flatMap(([key, of]) => (of === null && LINKS.includes(key as string) ? key : [key, of])),
      );
    case 'object':
      // Every linked structure ends in null.
      return Math.max(
        Oddity.ordinary,
        ...value.fields.map((field) => (field === null ? Oddity.ordinary : ofValue(field))),
      );
    default:
      return ofAll(value.items);
  }
}

/** Boundary inputs hold something empty, or an argument that is zero or less. */
export function oddityOf(input: Input): number {
  let most: number = Oddity.ordinary;
  for (const [at, value] of input.entries()) {
    if (typeof value === 'bigint' && value <= 0n) most = Math.max(most, Oddity.boundary);
    const isAlias = typeof value === 'object' && input.indexOf(value) < at;
    most = Math.max(most, ofValue(value), isAlias ? Oddity.extreme : Oddity.ordinary);
  }
  return most;
}
