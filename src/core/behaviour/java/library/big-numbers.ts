import { BigDecimal, ROUNDINGS, type Rounding } from '../runtime/big-decimal.ts';
import {
  BigInteger,
  bitLength,
  digitsOf,
  magnitude,
  payForProduct,
  power,
  times,
  wordsOf,
} from '../runtime/big-integer.ts';
import { Constant } from '../runtime/constants.ts';
import { floatText } from '../runtime/float-text.ts';
import { allocate } from '../runtime/machine.ts';
import { readInteger } from '../runtime/number-parsing.ts';
import { compareNumbers, greater, lesser } from '../runtime/numbers.ts';
import { nonNull, raise } from '../runtime/objects.ts';
import { declare } from './table.ts';

const impossible = (): never => raise('ArithmeticException');
const natural = (count: number) => (count < 0 ? impossible() : count);
const parse = (text: string, radix = 10) => readInteger(text, radix) ?? raise('NumberFormatException');
const exactly = (value: bigint, bits: number) => (BigInt.asIntN(bits, value) === value ? value : impossible());

/** For an operation whose cost is linear. */
const paid = (operate: (a: bigint, b: bigint) => bigint) => (a: bigint, b: bigint) => {
  payForProduct(wordsOf(a) + wordsOf(b), 1);
  return operate(a, b);
};

function divisor(dividend: bigint, value: bigint): bigint {
  payForProduct(wordsOf(dividend), wordsOf(value));
  return value || impossible();
}

const remainder = (a: bigint, b: bigint) => a % divisor(a, b);
const modulo = (a: bigint, modulus: bigint) =>
  modulus > 0n ? (remainder(a, modulus) + modulus) % modulus : impossible();

function gcd(a: bigint, b: bigint): bigint {
  let [x, y] = [a, b];
  while (y !== 0n) [x, y] = [y, remainder(x, y)];
  return magnitude(x);
}

function inverse(value: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [modulo(value, modulus), modulus, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, remainder(a, b), y, x - times(a / b, y)];
  return a === 1n ? modulo(x, modulus) : impossible();
}

function modPow(base: bigint, exponent: bigint, modulus: bigint): bigint {
  const factor = exponent < 0n ? inverse(base, modulus) : modulo(base, modulus);
  let result = 1n;
  for (const bit of digitsOf(magnitude(exponent), 2))
    result = modulo(times(times(result, result), bit === '1' ? factor : 1n), modulus);
  return result;
}

function shiftLeft(value: bigint, places: number): bigint {
  allocate(Math.max(0, places >> 3) + wordsOf(value));
  return value << BigInt(places);
}

declare<bigint>('class java.math.BigInteger extends Number, Comparable<BigInteger>').add({
  'new(String)': parse,
  'new(String, int)': parse,
  'static BigInteger ZERO': new BigInteger(0n),
  'static BigInteger ONE': new BigInteger(1n),
  'static BigInteger TWO': new BigInteger(2n),
  'static BigInteger TEN': new BigInteger(10n),
  'static BigInteger valueOf(long)': (value) => value,
  'Self add(BigInteger)': paid((a, b) => a + b),
  'Self subtract(BigInteger)': paid((a, b) => a - b),
  'Self and(BigInteger)': paid((a, b) => a & b),
  'Self or(BigInteger)': paid((a, b) => a | b),
  'Self xor(BigInteger)': paid((a, b) => a ^ b),
  'Self max(BigInteger)': paid(greater),
  'Self min(BigInteger)': paid(lesser),
  'Self multiply(BigInteger)': times,
  'Self divide(BigInteger)': (a, b) => a / divisor(a, b),
  'Self remainder(BigInteger)': remainder,
  'Self mod(BigInteger)': modulo,
  'Self gcd(BigInteger)': gcd,
  'Self modInverse(BigInteger)': inverse,
  'Self modPow(BigInteger, BigInteger)': modPow,
  'BigInteger[] divideAndRemainder(BigInteger)': (a, b) =>
    [a / divisor(a, b), a % b].map((part) => new BigInteger(part)),
  'Self pow(int)': (base, exponent) => power(base, natural(exponent)),
  'Self negate()': (value) => times(value, -1n),
  'Self abs()': (value) => times(value, value < 0n ? -1n : 1n),
  'Self shiftLeft(int)': shiftLeft,
  'Self shiftRight(int)': (value, places) => shiftLeft(value, -places),
  'boolean testBit(int)': (value, bit) => (shiftLeft(value, -natural(bit)) & 1n) === 1n,
  'int signum()': (value) => compareNumbers(value, 0n),
  'int bitLength()': bitLength,
  'int bitCount()': (value) => digitsOf(value < 0n ? ~value : value, 2).replaceAll('0', '').length,
  'int intValueExact()': (value) => Number(exactly(value, 32)),
  'long longValueExact()': (value) => exactly(value, 64),
  'String toString(int)': (value, radix) => digitsOf(value, radix >= 2 && radix <= 36 ? radix : 10),
});

const modes = declare<Constant>('class java.math.RoundingMode');
const numbered = (mode: number) => ROUNDINGS[mode] ?? raise('IllegalArgumentException');
const ofDouble = (value: number) => BigDecimal.parse(floatText(value, 64));
const movePoint = ({ unscaled, scale }: BigDecimal, places: number) =>
  new BigDecimal(unscaled, scale + places).rescale(Math.max(0, scale + places), 'UNNECESSARY');

const decimals = declare<BigDecimal>('class java.math.BigDecimal extends Number, Comparable<BigDecimal>').add({
  'new(String)': BigDecimal.parse,
  'new(double)': BigDecimal.exactly,
  'new(long)': (value) => new BigDecimal(value),
  'new(BigInteger)': (value) => new BigDecimal(value),
  'new(BigInteger, int)': (value, scale) => new BigDecimal(value, scale),
  'static BigDecimal ZERO': new BigDecimal(0n),
  'static BigDecimal ONE': new BigDecimal(1n),
  'static BigDecimal TEN': new BigDecimal(10n),
  'static BigDecimal valueOf(long)': (value) => new BigDecimal(value),
  'static BigDecimal valueOf(long, int)': (value, scale) => new BigDecimal(value, scale),
  'static BigDecimal valueOf(double)': ofDouble,
  'Self add(BigDecimal)': (a, b) => a.add(b),
  'Self subtract(BigDecimal)': (a, b) => a.add(b.negate()),
  'Self multiply(BigDecimal)': (a, b) => a.multiply(b),
  'Self divide(BigDecimal)': (a, b) => a.divideExactly(b),
  'Self divide(BigDecimal, RoundingMode)': (a, b, mode) => a.divide(b, a.scale, mode.name as Rounding),
  'Self divide(BigDecimal, int, RoundingMode)': (a, b, scale, mode) => a.divide(b, scale, mode.name as Rounding),
  'Self divide(BigDecimal?, int, int)': (a, b, scale, mode) =>
    numbered(mode) && a.divide(nonNull(b), scale, numbered(mode)),
  'Self setScale(int)': (self, scale) => self.rescale(scale, 'UNNECESSARY'),
  'Self setScale(int, RoundingMode)': (self, scale, mode) => self.rescale(scale, mode.name as Rounding),
  'Self setScale(int, int)': (self, scale, mode) => self.rescale(scale, numbered(mode)),
  'Self pow(int)': ({ unscaled, scale }, exponent) =>
    new BigDecimal(power(unscaled, natural(exponent)), scale * exponent + 0),
  'Self negate()': (self) => self.negate(),
  'Self abs()': (self) => self.abs(),
  'Self max(BigDecimal)': (a, b) => (a.compareTo(b) >= 0 ? a : b),
  'Self min(BigDecimal)': (a, b) => (a.compareTo(b) <= 0 ? a : b),
  'Self movePointLeft(int)': movePoint,
  'Self movePointRight(int)': (self, places) => movePoint(self, -places),
  'Self stripTrailingZeros()': (self) => self.withoutZeros(),
  'int signum()': ({ unscaled }) => compareNumbers(unscaled, 0n),
  'int scale()': ({ scale }) => scale,
  'int precision()': ({ unscaled }) => digitsOf(magnitude(unscaled)).length,
  'BigInteger unscaledValue()': ({ unscaled }) => unscaled,
  'BigInteger toBigInteger()': (self) => self.rescale(0, 'DOWN').unscaled,
  'String toPlainString()': (self) => self.plainText(),
});
for (const [number, name] of ROUNDINGS.entries()) {
  modes.add({ [`static RoundingMode ${name}`]: new Constant(modes.cls, name) });
  decimals.add({ [`static int ROUND_${name}`]: number });
}
