import type { Pairs } from '../datasets/dataset.ts';
import type { PairSink, Scorer } from '../detectors/detector.ts';
import type { Job } from '../job.ts';
import { NearestNeighbours } from './nearest-neighbours.ts';
import { pairKey } from './pair-key.ts';

/** Running a pair takes tens of milliseconds, so each fragment gets only a few partners from each detector. */
const PARTNERS = 3;

/** The pairs, with at least one fragment from `firstNew` on, in which some detector finds a fragment's closest partners. */
export async function candidatePairs(
  scorers: readonly Scorer[],
  subjects: Uint32Array,
  firstNew: number,
  job: Job,
): Promise<Pairs> {
  const size = (subjects.at(-1) ?? 0) + 1;
  const found = new Set<number>();
  for (const scorer of scorers) {
    const neighbours = new NearestNeighbours(size, PARTNERS);
    const sink: PairSink = {
      add(a, b, score) {
        if (Number.isNaN(score)) return;
        neighbours.offer(a, b, score);
        neighbours.offer(b, a, score);
      },
      addRow(a, others, scores) {
        for (let at = 0; at < others.length; at++) sink.add(a, others[at], scores[at]);
      },
    };
    const scorable = subjects.filter((subject) => scorer.abstention(subject) === undefined);
    await scorer.search(scorable, firstNew, sink, job);
    neighbours.forEachPair((a, b) => found.add(pairKey(a, b, size)));
  }
  return {
    a: Uint32Array.from(found, (pair) => Math.floor(pair / size)),
    b: Uint32Array.from(found, (pair) => pair % size),
  };
}

/** Every pair of the subjects with at least one from `firstNew` on. */
export function allNewPairs(subjects: Uint32Array, firstNew: number): Pairs {
  const pairs = [...subjects].flatMap((b, at) =>
    b < firstNew ? [] : Array.from(subjects.subarray(0, at), (a) => [a, b]),
  );
  return { a: Uint32Array.from(pairs, ([a]) => a), b: Uint32Array.from(pairs, ([, b]) => b) };
}
