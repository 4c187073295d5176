import type { ScoredPairs } from './survey.ts';

/** The indices of the scores, best first; ties keep their order, and NaN comes last. */
export function rankByScore(scores: Float32Array): Uint32Array {
  // One native sort of 64-bit keys, score above index, is several times quicker than a comparator.
  const keys = new BigUint64Array(scores.length);
  const halves = new Uint32Array(keys.buffer);
  const bits = new Int32Array(scores.buffer, scores.byteOffset, scores.length);
  for (let index = 0; index < scores.length; index++) {
    const descending = bits[index] < 0 ? bits[index] : bits[index] ^ 0x7fffffff;
    halves[2 * index] = index;
    halves[2 * index + 1] = Number.isNaN(scores[index]) ? 0xffffffff : descending;
  }
  keys.sort();
  const order = new Uint32Array(scores.length);
  for (let rank = 0; rank < order.length; rank++) order[rank] = halves[2 * rank];
  return order;
}

/** A growing list of scored pairs in typed arrays. Each pair is kept with its lower index first. */
export class PairBuffer {
  private a = new Uint32Array(256);
  private b = new Uint32Array(256);
  private score = new Float32Array(256);
  length = 0;

  push(a: number, b: number, score: number): void {
    if (this.length === this.a.length) this.grow();
    this.a[this.length] = Math.min(a, b);
    this.b[this.length] = Math.max(a, b);
    this.score[this.length++] = score;
  }

  /** Drops the pairs that fail the test, which is asked about each pair in order. */
  retain(test: (a: number, b: number, score: number) => boolean): void {
    const { a, b, score, length } = this;
    this.length = 0;
    for (let index = 0; index < length; index++) {
      if (test(a[index], b[index], score[index])) this.push(a[index], b[index], score[index]);
    }
  }

  /** A copy, best first. */
  ranked(): ScoredPairs {
    const order = rankByScore(this.score.subarray(0, this.length));
    const a = new Uint32Array(order.length);
    const b = new Uint32Array(order.length);
    const score = new Float32Array(order.length);
    for (let rank = 0; rank < order.length; rank++) {
      a[rank] = this.a[order[rank]];
      b[rank] = this.b[order[rank]];
      score[rank] = this.score[order[rank]];
    }
    return { a, b, score };
  }

  private grow(): void {
    const { a, b, score } = this;
    this.a = new Uint32Array(2 * a.length);
    this.b = new Uint32Array(2 * a.length);
    this.score = new Float32Array(2 * a.length);
    this.a.set(a);
    this.b.set(b);
    this.score.set(score);
  }
}
