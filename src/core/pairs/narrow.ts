import type { Pairs } from '../datasets/dataset.ts';

/** The subjects that the pairs name, ascending, and the pairs by their places in that list. */
export function narrowPairs({ a, b }: Pairs): { kept: number[]; pairs: Pairs } {
  const used = new Set(a);
  for (const subject of b) used.add(subject);
  const kept = [...Uint32Array.from(used).sort()];
  const places = new Uint32Array((kept.at(-1) ?? 0) + 1);
  for (const [place, subject] of kept.entries()) places[subject] = place;
  return { kept, pairs: { a: a.map((subject) => places[subject]), b: b.map((subject) => places[subject]) } };
}
