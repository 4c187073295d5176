import type { Pairs } from '../datasets/dataset.ts';

/** Every pair of `size` items in order, (0, 1), (0, 2) and so on, a batch at a time. */
export function* everyPair(size: number, batchSize: number): Generator<Pairs> {
  let [first, second] = [0, 1];
  for (let left = (size * (size - 1)) / 2; left > 0; left -= batchSize) {
    const a = new Uint32Array(Math.min(left, batchSize));
    const b = new Uint32Array(a.length);
    for (let at = 0; at < a.length; at++) {
      a[at] = first;
      b[at] = second;
      if (++second === size) second = ++first + 1;
    }
    yield { a, b };
  }
}
