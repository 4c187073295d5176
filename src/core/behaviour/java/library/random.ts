import { spend } from '../runtime/machine.ts';
import { wrapLong } from '../runtime/numbers.ts';
import { JObject, raise } from '../runtime/objects.ts';
import { libraryClass } from '../types/classes.ts';
import { declare } from './table.ts';

const MULTIPLIER = 0x5deece66dn;

/** The linear congruential generator that the class's documentation prescribes. Only a seeded one can be made. */
export class Random extends JObject {
  readonly cls = libraryClass('Random');
  private state: bigint;

  constructor(readonly seed: bigint) {
    super();
    this.state = seed ^ MULTIPLIER;
  }

  next(bits: number): number {
    spend(1);
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return Number(this.state >> BigInt(48 - bits)) | 0;
  }

  under(bound: number): number {
    if (bound <= 0) raise('IllegalArgumentException', 'bound must be positive');
    if ((bound & (bound - 1)) === 0) return Math.floor((this.next(31) / 2 ** 31) * bound);
    for (;;) {
      const drawn = this.next(31);
      if (drawn - (drawn % bound) + bound <= 2 ** 31) return drawn % bound;
    }
  }
}

declare<Random>('class java.util.Random extends Serializable').add({
  'new(long)': (seed) => new Random(seed),
  'int nextInt()': (self) => self.next(32),
  'int nextInt(int)': (self, bound) => self.under(bound),
  'long nextLong()': (self) => wrapLong((BigInt(self.next(32)) << 32n) + BigInt(self.next(32))),
  'boolean nextBoolean()': (self) => self.next(1) !== 0,
  'float nextFloat()': (self) => self.next(24) / 2 ** 24,
  'double nextDouble()': (self) => (self.next(26) * 2 ** 27 + self.next(27)) / 2 ** 53,
});
