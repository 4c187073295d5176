import type { Fragment, Pairs } from '../datasets/dataset.ts';
import { Fault } from '../fault.ts';
import { seededRandom, shuffled } from '../random.ts';
import { judgementKey } from './explanation.ts';

export interface PairToJudge {
  readonly key: string;
  readonly a: Fragment;
  readonly b: Fragment;
}

/** More than anyone would pay for, and as many as can be planned in a few seconds. */
export const MAX_JUDGED_PAIRS = 100_000;

/** The distinct pairs of code among the first `count` of each list, in order. */
export function pairsToJudge(fragments: readonly Fragment[], lists: readonly Pairs[], count: number): PairToJudge[] {
  const distinct = new Map<string, PairToJudge>();
  for (const pairs of lists) {
    for (let at = 0; at < Math.min(count, pairs.a.length); at++) {
      const [a, b] = [fragments[pairs.a[at]], fragments[pairs.b[at]]];
      const key = judgementKey(a, b);
      if (!distinct.has(key)) distinct.set(key, { key, a, b });
    }
  }
  return [...distinct.values()];
}

/** Lists are often sorted by label. In a seeded random order, a capped run is a fair sample. */
export function listedPairsToJudge(fragments: readonly Fragment[], lists: readonly Pairs[]): PairToJudge[] {
  if (lists.some(({ a }) => a.length > MAX_JUDGED_PAIRS)) {
    throw new Fault(
      'The data set lists more than the 100,000 pairs that an LLM can be asked to judge.',
      "List fewer, or have another detector's top pairs judged.",
    );
  }
  return shuffled(pairsToJudge(fragments, lists, MAX_JUDGED_PAIRS), seededRandom(1));
}
