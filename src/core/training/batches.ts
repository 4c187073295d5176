import { range } from 'd3-array';
import { type Random, shuffled } from '../random.ts';

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** The numbers below `count`, in random batches. */
export function randomBatches(count: number, size: number, random: Random): number[][] {
  return chunks(shuffled(range(count), random), size);
}

/** Sorting within so many batches spares most padding, and still mixes each epoch anew. */
const SORTED_TOGETHER = 12;

/** Random batches of indices into `sizes`, each of items that are near in size. */
export function batchesBySize(sizes: readonly number[], size: number, random: Random): number[][] {
  const windows = randomBatches(sizes.length, size * SORTED_TOGETHER, random);
  return shuffled(
    windows.flatMap((window) =>
      chunks(
        window.sort((one, other) => sizes[one] - sizes[other]),
        size,
      ),
    ),
    random,
  );
}
