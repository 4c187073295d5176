import { libraryClass } from '../types/classes.ts';
import { BigInteger, digitsOf, magnitude, payForProduct, power, times, wordsOf } from './big-integer.ts';
import { binaryParts } from './float-text.ts';
import { allocate, unsupported } from './machine.ts';
import { readInteger } from './number-parsing.ts';
import { compareNumbers } from './numbers.ts';
import { JObject, peerOf, type Ref, raise } from './objects.ts';

/** In the order of BigDecimal's ROUND_ constants. */
export const ROUNDINGS = [
  'UP',
  'DOWN',
  'CEILING',
  'FLOOR',
  'HALF_UP',
  'HALF_DOWN',
  'HALF_EVEN',
  'UNNECESSARY',
] as const;
export type Rounding = (typeof ROUNDINGS)[number];

const shifted = (value: bigint, places: number) => (places > 0 ? times(value, power(10n, places)) : value);

function roundedQuotient(dividend: bigint, divisor: bigint, rounding: Rounding): bigint {
  if (divisor === 0n) raise('ArithmeticException');
  payForProduct(wordsOf(dividend), wordsOf(divisor));
  const quotient = dividend / divisor;
  if (dividend % divisor === 0n) return quotient;
  if (rounding === 'UNNECESSARY') raise('ArithmeticException');
  const isNegative = dividend < 0n !== divisor < 0n;
  const half = compareNumbers(2n * magnitude(dividend % divisor), magnitude(divisor));
  const growsBy = {
    UP: true,
    DOWN: false,
    CEILING: !isNegative,
    FLOOR: isNegative,
    HALF_UP: half >= 0,
    HALF_DOWN: half > 0,
    HALF_EVEN: half > 0 || (half === 0 && quotient % 2n !== 0n),
  };
  return growsBy[rounding] ? quotient + (isNegative ? -1n : 1n) : quotient;
}

export class BigDecimal extends JObject {
  readonly cls = libraryClass('BigDecimal');

  constructor(
    readonly unscaled: bigint,
    readonly scale = 0,
  ) {
    super();
    if (Math.abs(scale) > 1e9) unsupported('a BigDecimal with a huge scale');
  }

  static parse(text: string): BigDecimal {
    const [, whole = '', fraction = '', exponent = '0'] = /^([^.e]*)(?:\.([^-+.e]*))?(?:e([^.e]*))?$/i.exec(text) ?? [];
    const [unscaled, tens] = [readInteger(whole + fraction, 10), readInteger(exponent, 10)];
    if (unscaled === undefined || tens === undefined) return raise('NumberFormatException');
    return new BigDecimal(unscaled, fraction.length - Number(tens));
  }

  static exactly(value: number): BigDecimal {
    if (!Number.isFinite(value)) raise('NumberFormatException');
    if (Number.isInteger(value)) return new BigDecimal(BigInt(value));
    let { mantissa, exponent } = binaryParts(Math.abs(value));
    for (; mantissa % 2n === 0n; exponent++) mantissa /= 2n;
    return new BigDecimal((value < 0 ? -mantissa : mantissa) * power(5n, -exponent), -exponent);
  }

  abs(): BigDecimal {
    return new BigDecimal(magnitude(this.unscaled), this.scale);
  }

  negate(): BigDecimal {
    return new BigDecimal(times(this.unscaled, -1n), this.scale);
  }

  add(other: BigDecimal): BigDecimal {
    const scale = Math.max(this.scale, other.scale);
    allocate(wordsOf(this.unscaled) + wordsOf(other.unscaled));
    return new BigDecimal(
      shifted(this.unscaled, scale - this.scale) + shifted(other.unscaled, scale - other.scale),
      scale,
    );
  }

  multiply(other: BigDecimal): BigDecimal {
    return new BigDecimal(times(this.unscaled, other.unscaled), this.scale + other.scale);
  }

  divide(divisor: BigDecimal, scale: number, rounding: Rounding): BigDecimal {
    const places = scale + divisor.scale - this.scale;
    return new BigDecimal(
      roundedQuotient(shifted(this.unscaled, places), shifted(divisor.unscaled, -places), rounding),
      scale,
    );
  }

  /** A quotient that ends does so within as many places as the divisor has bits. */
  divideExactly(divisor: BigDecimal): BigDecimal {
    const preferred = this.scale - divisor.scale;
    return this.divide(divisor, preferred + 64 * wordsOf(divisor.unscaled), 'UNNECESSARY').withoutZeros(preferred);
  }

  rescale(scale: number, rounding: Rounding): BigDecimal {
    return this.divide(new BigDecimal(1n), scale, rounding);
  }

  withoutZeros(leastScale = Number.NEGATIVE_INFINITY): BigDecimal {
    if (this.unscaled === 0n) return new BigDecimal(0n, Number.isFinite(leastScale) ? leastScale : 0);
    const digits = digitsOf(this.unscaled);
    let zeros = 0;
    while (digits.at(-1 - zeros) === '0') zeros++;
    return this.rescale(Math.max(leastScale, this.scale - zeros), 'DOWN');
  }

  plainText(): string {
    if (this.scale <= 0) return digitsOf(shifted(this.unscaled, -this.scale));
    allocate(this.scale);
    const digits = digitsOf(magnitude(this.unscaled)).padStart(this.scale + 1, '0');
    return `${this.unscaled < 0n ? '-' : ''}${digits.slice(0, -this.scale)}.${digits.slice(-this.scale)}`;
  }

  override show(): string {
    const digits = digitsOf(magnitude(this.unscaled));
    const exponent = digits.length - 1 - this.scale;
    if (this.scale >= 0 && exponent >= -6) return this.plainText();
    const fraction = digits.length > 1 ? `.${digits.slice(1)}` : '';
    return `${this.unscaled < 0n ? '-' : ''}${digits[0]}${fraction}E${exponent > 0 ? '+' : ''}${exponent}`;
  }

  override equals(other: Ref): boolean {
    return other instanceof BigDecimal && other.scale === this.scale && this.compareTo(other) === 0;
  }

  override hash(): number {
    return (Math.imul(new BigInteger(this.unscaled).hash(), 31) + this.scale) | 0;
  }

  override compareTo(other: Ref): number {
    return compareNumbers(this.add(peerOf(this, other).negate()).unscaled, 0n);
  }
}
