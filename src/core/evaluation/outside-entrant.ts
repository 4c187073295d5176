import type { Dataset, Pairs } from '../datasets/dataset.ts';
import { counted } from '../format.ts';
import { OUTSIDE_PREFIX, type OutsideScores } from './outside-scores.ts';
import type { Entrant } from './trial.ts';

/** The rows in order of their lower end: those of fragment f stand from `starts[f]` up to `starts[f + 1]`. */
function byLowerEnd({ a, b }: Pairs, size: number) {
  const starts = new Uint32Array(size + 2);
  for (let row = 0; row < a.length; row++) starts[Math.min(a[row], b[row]) + 2]++;
  for (let end = 2; end < starts.length; end++) starts[end] += starts[end - 1];
  const [rows, higher] = [new Uint32Array(a.length), new Uint32Array(a.length)];
  for (let row = 0; row < a.length; row++) {
    const at = starts[Math.min(a[row], b[row]) + 1]++;
    rows[at] = row;
    higher[at] = Math.max(a[row], b[row]);
  }
  return { starts, rows, higher };
}

/** A pair may stand in either order. One that the file lacks has no score, and one that it repeats has the mean. */
export function outsideEntrant(outside: OutsideScores, { fragments }: Dataset, pairs: Pairs): Entrant {
  const indexOf = new Map(fragments.map(({ id }, index) => [id, index]));
  // One index more stands for all fragments that the data set no longer has.
  const size = fragments.length + 1;
  const indices = Uint32Array.from(outside.ids, (id) => indexOf.get(id) ?? fragments.length);
  const given = byLowerEnd({ a: outside.a.map((id) => indices[id]), b: outside.b.map((id) => indices[id]) }, size);
  const wanted = byLowerEnd(pairs, size);

  const scores = new Float32Array(pairs.a.length);
  const [sums, counts] = [new Float64Array(size), new Uint32Array(size)];
  let differing = 0;
  for (let lower = 0; lower < fragments.length; lower++) {
    for (let at = given.starts[lower]; at < given.starts[lower + 1]; at++) {
      const higher = given.higher[at];
      const score = outside.score[given.rows[at]];
      if (Number.isNaN(score)) continue;
      if (counts[higher] > 0 && sums[higher] / counts[higher] !== score) differing++;
      sums[higher] += score;
      counts[higher]++;
    }
    for (let at = wanted.starts[lower]; at < wanted.starts[lower + 1]; at++) {
      scores[wanted.rows[at]] = sums[wanted.higher[at]] / counts[wanted.higher[at]];
    }
    for (let at = given.starts[lower]; at < given.starts[lower + 1]; at++) {
      sums[given.higher[at]] = counts[given.higher[at]] = 0;
    }
  }
  const repeats = `A pair is scored again, differently, in ${counted(differing, 'row')}; it gets the mean.`;
  return {
    id: OUTSIDE_PREFIX + outside.name,
    name: outside.name,
    scores,
    made: `An outside tool's file of ${counted(outside.score.length, 'row')}.`,
    notes: [...outside.notes, ...(differing > 0 ? [repeats] : [])],
  };
}
