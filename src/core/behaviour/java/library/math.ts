import { isNegative } from '../runtime/float-text.ts';
import {
  bitsToDouble,
  convertNumber,
  doubleToBits,
  doubleToInt,
  doubleToLong,
  greater,
  lesser,
  wrapLong,
} from '../runtime/numbers.ts';
import { raise } from '../runtime/objects.ts';
import type { Type } from '../types/classes.ts';
import { DOUBLE, FLOAT, INT, LONG } from '../types/primitives.ts';
import { declare, type Table } from './table.ts';

const copySign = (size: number, sign: number) => (isNegative(sign) ? -Math.abs(size) : Math.abs(size));

/** To the nearest whole number, and from a half to the even one. */
function rint(value: number): number {
  const rounded = Math.round(value);
  return copySign(rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded, value);
}

function ieeeRemainder(dividend: number, divisor: number): number {
  const size = Math.abs(divisor);
  let rest = Math.abs(dividend % (2 * size));
  if (2 * rest > size) {
    rest -= size;
    if (2 * rest >= size) rest -= size;
  }
  return isNegative(dividend) ? -rest : rest;
}

function nextUp(value: number): number {
  if (!(value < Number.POSITIVE_INFINITY)) return value;
  return bitsToDouble(doubleToBits(value + 0) + (value >= 0 ? 1n : -1n));
}

function floorMod(a: bigint, b: bigint): bigint {
  return b === 0n ? raise('ArithmeticException', '/ by zero') : ((a % b) + b) % b;
}

function addIntegerMethods(table: Table<never>, type: Type, bits: number): void {
  type Whole = number | bigint;
  const own = (value: bigint) => convertNumber(wrapLong(value), LONG, type);
  const overflow = () => raise('ArithmeticException', bits === 32 ? 'integer overflow' : 'long overflow');
  const exact = (value: bigint) => (BigInt.asIntN(bits, value) === value ? own(value) : overflow());
  table.for<Whole>(type).add({
    'static $ max($, $)': greater,
    'static $ min($, $)': lesser,
    'static $ abs($)': (value) => (value < 0 ? own(-BigInt(value)) : value),
    'static $ floorMod($, $)': (a, b) => own(floorMod(BigInt(a), BigInt(b))),
    'static $ floorDiv($, $)': (a, b) => own((BigInt(a) - floorMod(BigInt(a), BigInt(b))) / BigInt(b)),
    'static $ addExact($, $)': (a, b) => exact(BigInt(a) + BigInt(b)),
    'static $ subtractExact($, $)': (a, b) => exact(BigInt(a) - BigInt(b)),
    'static $ multiplyExact($, $)': (a, b) => exact(BigInt(a) * BigInt(b)),
    'static $ negateExact($)': (value) => exact(-BigInt(value)),
    'static $ incrementExact($)': (value) => exact(BigInt(value) + 1n),
    'static $ decrementExact($)': (value) => exact(BigInt(value) - 1n),
  });
  if (type === INT) table.add({ 'static int toIntExact(long)': exact });
}

const SAME_IN_JAVASCRIPT = 'sqrt cbrt exp expm1 log log10 log1p sin cos tan asin acos atan sinh cosh tanh floor ceil';

for (const name of ['Math', 'StrictMath']) {
  const table = declare<never>(`class java.lang.${name}`).add({
    'static double PI': Math.PI,
    'static double E': Math.E,
    'static double pow(double, double)': (base, exponent) => base ** exponent,
    'static double atan2(double, double)': Math.atan2,
    'static double hypot(double, double)': Math.hypot,
    'static double rint(double)': rint,
    'static double IEEEremainder(double, double)': ieeeRemainder,
    'static double toRadians(double)': (degrees) => degrees * 0.017453292519943295,
    'static double toDegrees(double)': (radians) => radians * 57.29577951308232,
    'static double nextUp(double)': nextUp,
    'static double nextDown(double)': (value) => -nextUp(-value),
    'static long round(double)': (value) => doubleToLong(Math.round(value)),
    'static int round(float)': (value) => doubleToInt(Math.round(value)),
    'static int floorMod(long, int)': (a, b) => Number(floorMod(a, BigInt(b))),
  });
  for (const method of SAME_IN_JAVASCRIPT.split(' '))
    table.add({ [`static double ${method}(double)`]: Math[method as 'sqrt'] });
  for (const type of [FLOAT, DOUBLE])
    table.for<number>(type).add({
      'static $ max($, $)': Math.max,
      'static $ min($, $)': Math.min,
      'static $ abs($)': Math.abs,
      'static $ signum($)': Math.sign,
      'static $ copySign($, $)': copySign,
    });
  addIntegerMethods(table, INT, 32);
  addIntegerMethods(table, LONG, 64);
}
