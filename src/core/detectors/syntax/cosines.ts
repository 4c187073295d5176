import { withRoom } from './vocabulary.ts';
import type { SparseVector } from './weighing.ts';

/** Dot products of sparse vectors. Its one table, a cell for each feature, is left clean after every call. */
export class Cosines {
  /** By feature: the last of the rows' entries that has it, counted from 1. */
  private heads = new Int32Array(0);

  /** Rows by columns, row after row. The time goes with the features that are shared, not with the cells. */
  between(rows: readonly SparseVector[], columns: readonly SparseVector[], featureCount: number): Float64Array {
    const heads = this.headsFor(featureCount);
    const size = rows.reduce((sum, { features }) => sum + features.length, 1);
    const [earlier, rowStarts, rowWeights] = [new Int32Array(size), new Int32Array(size), new Float32Array(size)];
    let entry = 1;
    for (const [row, { features, weights }] of rows.entries()) {
      for (let at = 0; at < features.length; at++, entry++) {
        earlier[entry] = heads[features[at]];
        rowStarts[entry] = row * columns.length;
        rowWeights[entry] = weights[at];
        heads[features[at]] = entry;
      }
    }
    const cosines = new Float64Array(rows.length * columns.length);
    for (const [column, { features, weights }] of columns.entries()) {
      for (let at = 0; at < features.length; at++) {
        for (let match = heads[features[at]]; match > 0; match = earlier[match]) {
          cosines[rowStarts[match] + column] += rowWeights[match] * weights[at];
        }
      }
    }
    for (const { features } of rows) for (let at = 0; at < features.length; at++) heads[features[at]] = 0;
    return cosines;
  }

  of(a: SparseVector, b: SparseVector, featureCount: number): number {
    const heads = this.headsFor(featureCount);
    for (let at = 0; at < a.features.length; at++) heads[a.features[at]] = at + 1;
    let cosine = 0;
    for (let at = 0; at < b.features.length; at++) {
      const match = heads[b.features[at]];
      if (match > 0) cosine += a.weights[match - 1] * b.weights[at];
    }
    for (let at = 0; at < a.features.length; at++) heads[a.features[at]] = 0;
    return cosine;
  }

  private headsFor(featureCount: number): Int32Array {
    this.heads = withRoom(this.heads, featureCount);
    return this.heads;
  }
}
