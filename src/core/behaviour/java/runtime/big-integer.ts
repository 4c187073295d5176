import { libraryClass } from '../types/classes.ts';
import { allocate, spend } from './machine.ts';
import { compareNumbers, longToInt } from './numbers.ts';
import { hashInOrder, JObject, peerOf, type Ref } from './objects.ts';

export const magnitude = (value: bigint) => (value < 0n ? -value : value);

/** An upper bound on the 64-bit words of a number, found without converting it. */
export function wordsOf(value: bigint): number {
  let words = 1;
  while (BigInt.asIntN(64 * words, value) !== value) words *= 2;
  return words;
}

/** Pays beforehand for schoolbook multiplication or division of numbers of these sizes, in words. */
export function payForProduct(a: number, b: number): void {
  allocate(a + b);
  spend(1 + Math.floor((a * b) / 32));
}

export function times(a: bigint, b: bigint): bigint {
  payForProduct(wordsOf(a), wordsOf(b));
  return a * b;
}

export function power(base: bigint, exponent: number): bigint {
  if (magnitude(base) <= 1n) return base ** BigInt(exponent && 2 - (exponent % 2));
  const words = Math.ceil((bitLength(base) * exponent) / 64);
  payForProduct(words, words);
  return base ** BigInt(exponent);
}

export function digitsOf(value: bigint, radix = 10): string {
  const words = wordsOf(value);
  payForProduct(words, words);
  return value.toString(radix);
}

export function bitLength(value: bigint): number {
  spend(wordsOf(value));
  const bits = value < 0n ? ~value : value;
  return bits === 0n ? 0 : bits.toString(2).length;
}

export class BigInteger extends JObject {
  readonly cls = libraryClass('BigInteger');

  constructor(readonly value: bigint) {
    super();
  }

  override equals(other: Ref): boolean {
    spend(wordsOf(this.value) >> 3);
    return other instanceof BigInteger && other.value === this.value;
  }

  override hash(): number {
    const words: number[] = [];
    const size = wordsOf(this.value);
    payForProduct(size, size);
    for (let rest = magnitude(this.value); rest > 0n; rest >>= 32n) words.push(longToInt(rest));
    return Math.imul(hashInOrder(words.reverse(), 0), compareNumbers(this.value, 0n));
  }

  override show(): string {
    return digitsOf(this.value);
  }

  override compareTo(other: Ref): number {
    spend(wordsOf(this.value) >> 3);
    return compareNumbers(this.value, peerOf(this, other).value);
  }
}
