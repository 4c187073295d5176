import type { PairSink, Scorer } from '../detector.ts';
import type { Link } from './graph.ts';

/** Two fragments that are each other's nearest gain this share of what their score lacks to 1. */
const LIFT = 0.6;

type Scoring = Pick<Scorer, 'score' | 'search'> & Required<Pick<Scorer, 'tile'>>;

/** Spreading blurs groups of a few fragments, so direct neighbours are lifted by their rank. `rows` is by subject. */
export function withNeighboursLifted(spread: Scoring, links: readonly Link[], rows: Int32Array): Scoring {
  const lifts = Array.from(rows, () => new Map<number, number>());
  for (const { a, b, closeness } of links) {
    const lift = (lifts[a].get(b) ?? 0) + (LIFT / 2) * closeness;
    lifts[a].set(b, lift);
    lifts[b].set(a, lift);
  }
  const lifted = (score: number, lift: number) => score + lift * (1 - score);
  const liftOf = (a: number, b: number) => Math.fround(lifts[rows[a]]?.get(rows[b]) ?? 0);

  const byRow = new Float32Array(rows.length);
  function liftRow(a: number, others: Uint32Array, scores: Float32Array): void {
    for (const [row, lift] of lifts[rows[a]]) byRow[row] = lift;
    for (let at = 0; at < others.length; at++) scores[at] = lifted(scores[at], byRow[rows[others[at]]]);
    for (const row of lifts[rows[a]].keys()) byRow[row] = 0;
  }

  return {
    score: async (pairs, job) =>
      (await spread.score(pairs, job)).map((score, at) => lifted(score, liftOf(pairs.a[at], pairs.b[at]))),
    tile: async (down, across) =>
      (await spread.tile(down, across)).map((score, cell) =>
        lifted(score, liftOf(down[Math.floor(cell / across.length)], across[cell % across.length])),
      ),
    search(subjects, firstNew, sink, job) {
      const lifting: PairSink = {
        add: (a, b, score) => sink.add(a, b, lifted(score, liftOf(a, b))),
        addRow(a, others, scores) {
          liftRow(a, others, scores);
          sink.addRow(a, others, scores);
        },
      };
      return spread.search(subjects, firstNew, lifting, job);
    },
  };
}
