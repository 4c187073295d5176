import type { Pairs } from '../datasets/dataset.ts';
import type { Scorer } from '../detectors/detector.ts';

export const TILE_ROWS = 32;
export const TILE_COLUMNS = 128;

/** A network over pairs. Each call takes at most a tile's worth of them. */
interface PairNetwork {
  abstention(subject: number): string | undefined;
  listed(pairs: Pairs): Float32Array;
  /** Row after row. */
  block(rows: Uint32Array, columns: Uint32Array): Float32Array;
}

/** All of a scorer that follows from such a network. */
export function pairScorer({ abstention, listed, block }: PairNetwork) {
  const abstains = (subject: number) => abstention(subject) !== undefined;

  function tile(rows: Uint32Array, columns: Uint32Array): Float32Array {
    const scores = new Float32Array(rows.length * columns.length);
    for (let left = 0; left < columns.length; left += TILE_COLUMNS) {
      const some = columns.subarray(left, left + TILE_COLUMNS);
      for (let top = 0; top < rows.length; top += TILE_ROWS) {
        const part = block(rows.subarray(top, top + TILE_ROWS), some);
        for (let row = 0; row * some.length < part.length; row++) {
          scores.set(part.subarray(row * some.length, (row + 1) * some.length), (top + row) * columns.length + left);
        }
      }
    }
    return scores;
  }

  return {
    abstention,
    // A network need not give a fragment's copy exactly 1, so no two subjects count as twins.
    twinKey: (subject) => subject,
    async score({ a, b }, job) {
      const scores = new Float32Array(a.length);
      for (let first = 0; first < a.length; first += TILE_ROWS * TILE_COLUMNS) {
        await job.breathe();
        const end = first + TILE_ROWS * TILE_COLUMNS;
        scores.set(listed({ a: a.subarray(first, end), b: b.subarray(first, end) }), first);
      }
      return scores.map((score, pair) => (abstains(a[pair]) || abstains(b[pair]) ? Number.NaN : score));
    },
    async tile(rows, columns) {
      const scores = tile(rows, columns);
      for (const [row, subject] of rows.entries()) {
        if (abstains(subject)) scores.fill(Number.NaN, row * columns.length, (row + 1) * columns.length);
      }
      for (const [column, subject] of columns.entries()) {
        if (abstains(subject)) for (let at = column; at < scores.length; at += columns.length) scores[at] = Number.NaN;
      }
      return scores;
    },
    async search(subjects, firstNew, sink, job) {
      const firstRow = subjects.findLastIndex((subject) => subject < firstNew) + 1;
      const pairsAbove = (row: number) => (row * (row - 1) - firstRow * (firstRow - 1)) / 2;
      for (let top = firstRow; top < subjects.length; top += TILE_ROWS) {
        job.report({ stage: 'Comparing all pairs', done: pairsAbove(top), total: pairsAbove(subjects.length) });
        await job.breathe();
        const rows = subjects.subarray(top, top + TILE_ROWS);
        const width = top + rows.length - 1;
        const scores = tile(rows, subjects.subarray(0, width));
        for (const [row, subject] of rows.entries()) {
          sink.addRow(subject, subjects.subarray(0, top + row), scores.subarray(row * width, row * width + top + row));
        }
      }
      return 0;
    },
  } satisfies Partial<Scorer>;
}
