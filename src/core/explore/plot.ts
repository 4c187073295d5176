import type { Pairs } from '../datasets/dataset.ts';
import type { ScoredPairs } from '../pairs/survey.ts';

/** Under this syntactic similarity a pair has none of the types T1 to MT3. */
export const LEAST_TYPED_SIMILARITY = 0.5;

const FUNCTIONAL_PAIRS = 4000;
/** Few, because a functional detector has yet to score them, which may mean running them. */
const SYNTACTIC_PAIRS = 400;

/** All ranks where they fit. Otherwise they thin out down the list, since the best pairs matter most. */
function sampleRanks(total: number, wanted: number): number[] {
  const count = Math.min(total, wanted);
  return Array.from({ length: count }, (_, at) => at + Math.floor((total - count) * (at / count) ** 3));
}

/**
 * The pairs to plot: first `functionalScores.length` of those that the functional detector lists, then some of the
 * best by syntax, so that pairs which look alike but differ in function show too.
 */
export function pairsToPlot(functional: ScoredPairs, syntactic: ScoredPairs, size: number) {
  const ranks = sampleRanks(functional.a.length, FUNCTIONAL_PAIRS);
  const taken = new Set(ranks.map((rank) => functional.a[rank] * size + functional.b[rank]));
  const more = sampleRanks(syntactic.a.length, SYNTACTIC_PAIRS).filter((rank) => {
    return !taken.has(syntactic.a[rank] * size + syntactic.b[rank]);
  });
  const column = (side: 'a' | 'b') =>
    Uint32Array.from([...ranks.map((rank) => functional[side][rank]), ...more.map((rank) => syntactic[side][rank])]);
  const pairs: Pairs = { a: column('a'), b: column('b') };
  return { pairs, functionalScores: Float32Array.from(ranks, (rank) => functional.score[rank]) };
}
