import { pick, type Random, seededRandom } from '../../random.ts';

/** Seeded choices. */
export class Dice {
  readonly fraction: Random;

  constructor(seed: number) {
    this.fraction = seededRandom(seed);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(choices: ArrayLike<T>): T {
    return pick(choices, this.fraction);
  }

  /** A whole number of up to 64 random bits. */
  bits(count: number): bigint {
    const half = () => BigInt(this.between(0, 2 ** 32 - 1));
    return BigInt.asUintN(count, (half() << 32n) | half());
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}
