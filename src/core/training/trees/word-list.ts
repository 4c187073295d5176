import { Fault } from '../../fault.ts';
import type { Tensor, Values } from '../tensors.ts';

/** Numbers the hashes that many fragments have. Others share a few spare numbers after those. */
export class WordList {
  private readonly numbers: Map<number, number>;

  constructor(
    readonly hashes: Int32Array,
    private readonly spares: number,
  ) {
    this.numbers = new Map(Array.from(hashes, (hash, number) => [hash, number]));
  }

  /** The `most` that stand in the most fragments, of those that stand in at least `least`. */
  static commonIn(fragments: Iterable<Iterable<number>>, most: number, least: number, spares: number): WordList {
    const counts = new Map<number, number>();
    for (const hashes of fragments) for (const hash of new Set(hashes)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    const common = [...counts].filter(([, count]) => count >= least).sort((one, other) => other[1] - one[1]);
    return new WordList(
      Int32Array.from(common.slice(0, most), ([hash]) => hash),
      spares,
    );
  }

  static from(stored: Tensor<Values> | undefined, spares: number): WordList {
    if (stored?.values instanceof Int32Array) return new WordList(stored.values, spares);
    throw new Fault('The model has no vocabulary.', 'Train the model again.');
  }

  /** A multiple of 64, which the matrix kernels are quickest on. */
  get size(): number {
    return Math.ceil((this.hashes.length + this.spares) / 64) * 64;
  }

  get tensor(): Tensor<Int32Array> {
    return { shape: [this.hashes.length], values: this.hashes };
  }

  find(hash: number): number | undefined {
    return this.numbers.get(hash);
  }

  numberOf(hash: number): number {
    return this.numbers.get(hash) ?? this.hashes.length + ((hash >>> 1) % this.spares);
  }
}
