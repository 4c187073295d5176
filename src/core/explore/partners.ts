import type { Survey } from '../pairs/survey.ts';

/** Each fragment's listed partners, best first. Folded copies are left out: their first twin stands for them. */
export interface Partners {
  /** A fragment's partners lie from `start[fragment]` up to `start[fragment + 1]`. */
  readonly start: Uint32Array;
  readonly partner: Uint32Array;
  readonly score: Float32Array;
}

export function partnersOf({ pairs: { a, b, score }, size, foldedInto }: Survey): Partners {
  const start = new Uint32Array(size + 1);
  for (let rank = 0; rank < a.length; rank++) {
    if (foldedInto[b[rank]] >= 0) continue;
    start[a[rank] + 1]++;
    start[b[rank] + 1]++;
  }
  for (let fragment = 0; fragment < size; fragment++) start[fragment + 1] += start[fragment];
  const partners = { start, partner: new Uint32Array(start[size]), score: new Float32Array(start[size]) };
  const next = start.slice();
  const add = (fragment: number, partner: number, rank: number) => {
    partners.partner[next[fragment]] = partner;
    partners.score[next[fragment]++] = score[rank];
  };
  for (let rank = 0; rank < a.length; rank++) {
    if (foldedInto[b[rank]] >= 0) continue;
    add(a[rank], b[rank], rank);
    add(b[rank], a[rank], rank);
  }
  return partners;
}
