import { rankByScore } from '../pairs/pair-buffer.ts';
import { reaches, type ScoredPairs } from '../pairs/survey.ts';

/** The pairs that pass the test, in their order. */
export function keepPairs({ a, b, score }: ScoredPairs, test: (rank: number) => boolean): ScoredPairs {
  const kept = { a: a.slice(), b: b.slice(), score: score.slice() };
  let count = 0;
  for (let rank = 0; rank < a.length; rank++) {
    if (!test(rank)) continue;
    kept.a[count] = a[rank];
    kept.b[count] = b[rank];
    kept.score[count++] = score[rank];
  }
  return slicePairs(kept, 0, count);
}

export function slicePairs({ a, b, score }: ScoredPairs, from: number, to: number): ScoredPairs {
  return { a: a.slice(from, to), b: b.slice(from, to), score: score.slice(from, to) };
}

export function joinPairs(head: ScoredPairs, tail: ScoredPairs): ScoredPairs {
  const length = head.a.length + tail.a.length;
  const joined = { a: new Uint32Array(length), b: new Uint32Array(length), score: new Float32Array(length) };
  for (const column of ['a', 'b', 'score'] as const) {
    joined[column].set(head[column]);
    joined[column].set(tail[column], head.a.length);
  }
  return joined;
}

/** Of the pairs that score 1, the longest come first, so that a code base's list does not open on its getters. */
export function longestFirst(pairs: ScoredPairs, lengthOf: (fragment: number) => number): ScoredPairs {
  const { a, b, score } = pairs;
  const firstWeaker = score.findIndex((value) => !reaches(value, 1));
  const top = score.subarray(0, firstWeaker < 0 ? score.length : firstWeaker);
  const order = rankByScore(top.map((_, rank) => Math.min(lengthOf(a[rank]), lengthOf(b[rank]))));
  const sorted = slicePairs(pairs, 0, score.length);
  for (const column of ['a', 'b', 'score'] as const) {
    for (let rank = 0; rank < order.length; rank++) sorted[column][rank] = pairs[column][order[rank]];
  }
  return sorted;
}
