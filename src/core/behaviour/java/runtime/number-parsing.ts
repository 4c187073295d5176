import { digitValue, trim } from './characters.ts';
import { decimalToFloat } from './float-text.ts';
import { scan, spend, unsupported } from './machine.ts';
import { nonNull, raise } from './objects.ts';

function malformed(text: string, radix = 10): never {
  return raise('NumberFormatException', `For input string: "${text}"${radix === 10 ? '' : ` under radix ${radix}`}`);
}

/** A sign and digits, or undefined where the text is not that or its size passes `limit`. */
export function readInteger(text: string, radix: number, limit?: bigint): bigint | undefined {
  if (radix < 2 || radix > 36) raise('NumberFormatException');
  const start = text[0] === '-' || text[0] === '+' ? 1 : 0;
  const base = BigInt(radix);
  let size = 0n;
  for (let i = start; i < text.length; i++) {
    spend(limit ? 1 : 1 + (i >> 7));
    const digit = digitValue(text.charCodeAt(i), radix);
    if (digit < 0 || (limit && size > limit)) return undefined;
    size = size * base + BigInt(digit);
  }
  if (text.length === start) return undefined;
  return text[0] === '-' ? -size : size;
}

/** Integer.parseInt and its kin. Byte and Short read an int, and then check its range. */
export function parseInteger(text: string | null, radix: number, bits: number): bigint {
  if (text === null) return raise('NumberFormatException', 'Cannot parse null string');
  const value = readInteger(text, radix, 2n ** 64n);
  if (value === undefined || BigInt.asIntN(Math.max(bits, 32), value) !== value) return malformed(text, radix);
  if (BigInt.asIntN(bits, value) === value) return value;
  return raise('NumberFormatException', `Value out of range. Value:"${text}" Radix:${radix}`);
}

export function decodeInteger(text: string, bits: number): bigint {
  const [prefix, sign, base = ''] = /^([-+]?)(0[xX]|#|0(?=.))?/s.exec(text) as RegExpExecArray;
  const digits = text.slice(prefix.length);
  const radix = base === '0' ? 8 : base ? 16 : 10;
  const value = /^[-+]/.test(digits) ? undefined : readInteger(sign + digits, radix, 2n ** 64n);
  return value !== undefined && BigInt.asIntN(bits, value) === value ? value : raise('NumberFormatException');
}

const DECIMAL = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)[fFdD]?$/;
const HEXADECIMAL = /^([-+]?)0[xX](?=\.?[\da-fA-F])([\da-fA-F]*)(?:\.([\da-fA-F]*))?[pP]([-+]?\d+)[fFdD]?$/;

function hexadecimalValue([, sign, whole, fraction = '', power]: RegExpExecArray): number {
  const mantissa = Number(`0x${whole}${fraction}`);
  const exponent = Number(power) - 4 * fraction.length;
  if (mantissa >= 2 ** 53 || exponent < -1074 || exponent > 1023)
    unsupported('a hexadecimal number that needs rounding');
  return (sign === '-' ? -mantissa : mantissa) * 2 ** exponent;
}

/** Double.parseDouble and Float.parseFloat. */
export function parseFloating(written: string | null, bits: 32 | 64): number {
  const text = trim(nonNull(written));
  scan(text.length * 4);
  const decimal = DECIMAL.exec(text)?.[1];
  if (decimal) return bits === 64 ? Number(decimal) : decimalToFloat(decimal);
  if (/^[-+]?(NaN|Infinity)$/.test(text)) return Number(text);
  const hexadecimal = HEXADECIMAL.exec(text);
  if (hexadecimal) return bits === 64 ? hexadecimalValue(hexadecimal) : Math.fround(hexadecimalValue(hexadecimal));
  if (text === '') return raise('NumberFormatException', 'empty String');
  return /^[-+]?\d*\.\d*\./.test(text) ? raise('NumberFormatException', 'multiple points') : malformed(text);
}
