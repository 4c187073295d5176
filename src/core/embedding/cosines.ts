import type { PairSink, Vectors } from '../detectors/detector.ts';
import type { Job } from '../job.ts';
import { inLanes } from '../lanes.ts';
import type { EmbeddingHost } from './host.ts';

const TILE_ROWS = 512;
const TILE_COLUMNS = 2048;

/** Up to this many multiplications, plain loops are done sooner than the runtime has loaded. */
const PLAIN_LIMIT = 4e8;

/** Rounding leaves a unit vector's product with itself a little to either side of 1. */
const ALMOST_ONE = 1 - 1e-5;

export function cosine(a: Float32Array, aStart: number, b: Float32Array, bStart: number, dimensions: number): number {
  let sum = 0;
  for (let at = 0; at < dimensions; at++) sum += a[aStart + at] * b[bStart + at];
  return sum > ALMOST_ONE ? 1 : sum;
}

/** Each of `rows` against each of `columns`, row after row. Four rows at a time share each read of a column. */
export function plainCosines({ values, dimensions }: Vectors, rows: Uint32Array, columns: Uint32Array): Float32Array {
  const width = columns.length;
  const scores = new Float32Array((rows.length + 3) * width);
  for (let row = 0; row < rows.length; row += 4) {
    const [a, b, c, d] = [0, 1, 2, 3].map((next) => rows[Math.min(row + next, rows.length - 1)] * dimensions);
    for (let column = 0; column < width; column++) {
      const start = columns[column] * dimensions;
      let [sumA, sumB, sumC, sumD] = [0, 0, 0, 0];
      for (let at = 0; at < dimensions; at++) {
        const value = values[start + at];
        sumA += value * values[a + at];
        sumB += value * values[b + at];
        sumC += value * values[c + at];
        sumD += value * values[d + at];
      }
      scores[row * width + column] = sumA;
      scores[(row + 1) * width + column] = sumB;
      scores[(row + 2) * width + column] = sumC;
      scores[(row + 3) * width + column] = sumD;
    }
  }
  return roundOnes(scores.slice(0, rows.length * width));
}

export function roundOnes(scores: Float32Array): Float32Array {
  for (let at = 0; at < scores.length; at++) if (scores[at] > ALMOST_ONE) scores[at] = 1;
  return scores;
}

function gather({ values, dimensions }: Vectors, subjects: Uint32Array): Float32Array {
  const gathered = new Float32Array(subjects.length * dimensions);
  subjects.forEach((subject, row) => {
    gathered.set(values.subarray(subject * dimensions, (subject + 1) * dimensions), row * dimensions);
  });
  return gathered;
}

/** Covers the triangle under the diagonal, from `firstRow` down. */
function* tilesOf(size: number, firstRow: number, height: number): Generator<[number, number, number, number]> {
  for (let top = firstRow; top < size; top += height) {
    const bottom = Math.min(size, top + height);
    for (let left = 0; left < bottom - 1; left += TILE_COLUMNS) {
      yield [top, bottom, left, Math.min(bottom - 1, left + TILE_COLUMNS)];
    }
  }
}

/** Gives the sink every pair among `subjects` (ascending) of which at least one is `firstNew` or later. */
export async function searchCosines(
  vectors: Vectors,
  subjects: Uint32Array,
  firstNew: number,
  sink: PairSink,
  host: Pick<EmbeddingHost, 'multiply' | 'lanes'>,
  job: Job,
): Promise<void> {
  const firstRow = subjects.findLastIndex((subject) => subject < firstNew) + 1;
  const total = (subjects.length * (subjects.length - 1) - firstRow * (firstRow - 1)) / 2;
  const plain = total * vectors.dimensions <= PLAIN_LIMIT;
  let done = 0;
  const tiles = tilesOf(subjects.length, firstRow, plain ? TILE_ROWS / 16 : TILE_ROWS);
  // One tile more than there are lanes keeps them all busy while this thread reads a finished one.
  await inLanes(tiles, plain ? 1 : host.lanes + 1, async ([top, bottom, left, right]) => {
    const rows = subjects.subarray(top, bottom);
    const columns = subjects.subarray(left, right);
    const scores = plain
      ? plainCosines(vectors, rows, columns)
      : await host.multiply(gather(vectors, rows), gather(vectors, columns), vectors.dimensions);
    for (let row = Math.max(top, left + 1); row < bottom; row++) {
      const count = Math.min(right, row) - left;
      const start = (row - top) * columns.length;
      sink.addRow(subjects[row], columns.subarray(0, count), scores.subarray(start, start + count));
      done += count;
    }
    job.report({ stage: 'Comparing all pairs', done, total });
    await job.breathe();
  });
}
