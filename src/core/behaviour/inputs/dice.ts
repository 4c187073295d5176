import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded choices. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // The first outputs of nearby seeds are alike.
    this.generator.jump();
  }

  fraction(): number {
    return uniformFloat32(this.generator);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(choices: ArrayLike<T>): T {
    return choices[Math.floor(this.fraction() * choices.length)];
  }

  /** A whole number of up to 64 random bits. */
  bits(count: number): bigint {
    return BigInt.asUintN(count, (BigInt(this.generator.next() >>> 0) << 32n) | BigInt(this.generator.next() >>> 0));
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}
