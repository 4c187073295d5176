import { spend } from './machine.ts';
import { doubleToBits } from './numbers.ts';

/** The number 0.digits times ten to the power of `point`. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

const trimmed = (digits: string, point: number): Decimal => ({ digits: digits.replace(/0+$/, ''), point });

/** A finite double above zero, as an integer times a power of two. */
export function binaryParts(size: number): { mantissa: bigint; exponent: number } {
  const bits = doubleToBits(size);
  const biased = Number(bits >> 52n);
  const fraction = bits & (2n ** 52n - 1n);
  return { mantissa: biased === 0 ? fraction : fraction | (2n ** 52n), exponent: Math.max(biased, 1) - 1075 };
}

/** JDK 17 prints a whole number under 2^63 in full, but for the digits that lie well under its last bit. */
function wholeDigits(size: number, lastBit: number): Decimal {
  const dropped = lastBit > 3 ? Math.floor((lastBit - 2) * Math.log10(2)) : 0;
  const unit = 10n ** BigInt(dropped);
  const digits = String((BigInt(size) + unit / 2n) / unit);
  return trimmed(digits, digits.length + dropped);
}

/**
 * Steele and White, "How to Print Floating-Point Numbers Accurately" (1990), with JDK 17's departures: the margin is
 * halved on both sides of a power of two, and scientific notation gets at least two digits.
 */
function generatedDigits(size: number, lastBit: number): Decimal {
  spend(50);
  const { mantissa, exponent } = binaryParts(size);
  const marginBit = lastBit - ((mantissa & (mantissa - 1n)) === 0n ? 2 : 1);
  const lowest = Math.min(exponent, marginBit, 0);
  let point = Number(size.toExponential(20).split('e')[1]) + 1;
  const up = 10n ** BigInt(Math.max(0, -point));
  const scale = (10n ** BigInt(Math.max(0, point))) << BigInt(-lowest);
  let rest = (mantissa << BigInt(exponent - lowest)) * up;
  let margin = (1n << BigInt(marginBit - lowest)) * up;
  if (rest + margin > scale && point >= -3 && point < 8) return { digits: '1', point: point + 1 };
  const least = (point < -2 || point > 8) && rest + margin <= scale ? 2 : 1;
  let digits = 0n;
  for (let count = 1; ; count++) {
    digits = digits * 10n + (rest * 10n) / scale;
    rest = (rest * 10n) % scale;
    margin *= 10n;
    const low = rest < margin;
    const high = rest + margin > scale || (rest + margin === scale && point > 26);
    if (count < least || !(low || high)) continue;
    const excess = 2n * rest - scale;
    if (high && (!low || excess > 0n || (excess === 0n && digits % 2n === 1n))) digits++;
    point += String(digits).length - count;
    return trimmed(String(digits), point);
  }
}

/** The digits that Java prints for a finite number above zero. */
export function decimalOf(size: number, bits: 32 | 64): Decimal {
  if (bits === 64 && size > 1e-7 && size < 2 ** 53) {
    const [digits, exponent] = size.toExponential().split('e');
    return { digits: digits.replace('.', ''), point: Number(exponent) + 1 };
  }
  const { mantissa, exponent } = binaryParts(size);
  const lastBit = bits === 64 ? exponent : Math.max(exponent + mantissa.toString(2).length - 24, -149);
  return Number.isInteger(size) && size < 2 ** 63 ? wholeDigits(size, lastBit) : generatedDigits(size, lastBit);
}

export const isNegative = (value: number) => value < 0 || Object.is(value, -0);

/** Double.toString and Float.toString. */
export function floatText(value: number, bits: 32 | 64): string {
  if (!Number.isFinite(value)) return String(value);
  const sign = isNegative(value) ? '-' : '';
  const size = Math.abs(value);
  if (Number.isInteger(size) && size < 1e7) return `${sign}${size}.0`;
  const { digits, point } = decimalOf(size, bits);
  if (point < -2 || point > 7) return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${point - 1}`;
  if (point <= 0) return `${sign}0.${'0'.repeat(-point)}${digits}`;
  return `${sign}${digits.slice(0, point).padEnd(point, '0')}.${digits.slice(point) || '0'}`;
}

/** Reads decimal text as a float. Going through a double rounds wrongly where that double lies between two floats. */
export function decimalToFloat(text: string): number {
  const value = Number(text);
  const [under, over] = [Math.fround(value * (1 - 2 ** -40)), Math.fround(value * (1 + 2 ** -40))];
  if (under === over || (under + over) / 2 !== value) return Math.fround(value);
  const [, whole, fraction = '', power = '0'] = /(\d*)(?:\.(\d*))?(?:e(.*))?$/i.exec(text) as RegExpExecArray;
  const tens = Number(power) - fraction.length;
  const { mantissa, exponent } = binaryParts(Math.abs(value));
  const written = (BigInt(whole + fraction) * 10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(-exponent, 0));
  const midpoint = (mantissa * 10n ** BigInt(Math.max(-tens, 0))) << BigInt(Math.max(exponent, 0));
  if (written === midpoint) return Math.fround(value);
  return written > midpoint ? over : under;
}
