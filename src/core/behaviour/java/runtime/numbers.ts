import type { Type } from '../types/classes.ts';
import { BYTE, CHAR, DOUBLE, FLOAT, INT, isFloating, LONG, SHORT, widens } from '../types/primitives.ts';

export type Primitive = number | bigint | boolean;

const INT_MAX = 2 ** 31 - 1;
const INT_MIN = -(2 ** 31);
const LONG_MAX = 2n ** 63n - 1n;
const LONG_MIN = -(2n ** 63n);

export const wrapLong = (value: bigint) => BigInt.asIntN(64, value);
export const longToInt = (value: bigint) => Number(BigInt.asIntN(32, value));
export const doubleToInt = (value: number) => Math.max(INT_MIN, Math.min(INT_MAX, value)) | 0;

export function doubleToLong(value: number): bigint {
  if (value >= 2 ** 63) return LONG_MAX;
  if (value <= -(2 ** 63)) return LONG_MIN;
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(value));
}

/** Going through a double would round twice, so the bits that a double drops are first folded into one. */
function longToFloat(value: bigint): number {
  const size = value < 0n ? -value : value;
  if (size < 2n ** 53n) return Math.fround(Number(value));
  const sticky = size & 0x7ffn ? (size & ~0x7ffn) | 0x800n : size;
  return Math.fround(Number(value < 0n ? -sticky : sticky));
}

const NARROW_INT = new Map<Type, (value: number) => number>([
  [BYTE, (value) => (value << 24) >> 24],
  [SHORT, (value) => (value << 16) >> 16],
  [CHAR, (value) => value & 0xffff],
]);

type Conversion = (value: never) => number | bigint;

/** The cast between two numeric types (JLS 5.1.2 and 5.1.3), or undefined where it changes nothing. */
export function numericConversion(from: Type, to: Type): Conversion | undefined {
  if (from === to) return undefined;
  if (to === DOUBLE) return from === LONG ? Number : undefined;
  if (to === FLOAT) return from === LONG ? longToFloat : Math.fround;
  if (to === LONG) return isFloating(from) ? doubleToLong : BigInt;
  if (widens(from, to)) return undefined;
  const narrow = NARROW_INT.get(to);
  if (widens(from, INT)) return narrow;
  const toInt: (value: never) => number = from === LONG ? longToInt : doubleToInt;
  return narrow ? (value) => narrow(toInt(value)) : toInt;
}

export function convertNumber(value: Primitive, from: Type, to: Type): Primitive {
  return numericConversion(from, to)?.(value as never) ?? value;
}

const bytes = new DataView(new ArrayBuffer(8));

export function doubleToBits(value: number): bigint {
  bytes.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff8000000000000n : bytes.getBigInt64(0);
}

export function bitsToDouble(bits: bigint): number {
  bytes.setBigInt64(0, bits);
  return bytes.getFloat64(0);
}

export function floatToBits(value: number): number {
  bytes.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc00000 : bytes.getInt32(0);
}

export function bitsToFloat(bits: number): number {
  bytes.setInt32(0, bits);
  return bytes.getFloat32(0);
}

/** The total order of Double.compare: -0.0 is under 0.0, and NaN is above all. */
export function compareNumbers<T extends Primitive>(a: T, b: T): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(a) || (!Number.isNaN(b) && Object.is(a, 0)) ? 1 : -1;
}

export const hashLong = (value: bigint) => longToInt(value ^ (value >> 32n));

export const greater = <T extends Primitive>(a: T, b: T) => (compareNumbers(a, b) > 0 ? a : b);
export const lesser = <T extends Primitive>(a: T, b: T) => (compareNumbers(a, b) < 0 ? a : b);
