import type { Job } from '../../job.ts';
import { NearestNeighbours } from '../../pairs/nearest-neighbours.ts';
import type { PhraseTable } from './rarity.ts';

/** In a small set, so many neighbours would link everything to everything. */
const neighbourCount = (size: number) => Math.min(24, Math.ceil(size / 12));
/** A phrase of more fragments than this says little, and leaving it out keeps the search linear. */
const COMMONEST = 600;

/** `b` is the neighbour of `a` at this rank, from 0. */
export interface Link {
  readonly a: number;
  readonly b: number;
  readonly cosine: number;
  readonly rank: number;
  /** 1 for the nearest, falling towards 0 for the last. */
  readonly closeness: number;
}

/** By phrase: the fragments that have it, and its weight in each. */
function indexOf({ rows, frequencies }: PhraseTable) {
  const starts = new Int32Array(frequencies.length + 1);
  for (const [phrase, frequency] of frequencies.entries()) {
    starts[phrase + 1] = starts[phrase] + (frequency > 1 && frequency <= COMMONEST ? frequency : 0);
  }
  const next = starts.slice();
  const holders = new Int32Array(starts[frequencies.length]);
  const shares = new Float32Array(holders.length);
  for (const [fragment, { features, weights }] of rows.entries()) {
    for (let at = 0; at < features.length; at++) {
      if (next[features[at]] === starts[features[at] + 1]) continue;
      holders[next[features[at]]] = fragment;
      shares[next[features[at]]++] = weights[at];
    }
  }
  return { starts, holders, shares };
}

/** Links each fragment to its nearest ones. */
export async function neighbourLinks(table: PhraseTable, job: Job): Promise<Link[]> {
  const { rows } = table;
  const { starts, holders, shares } = indexOf(table);
  const count = neighbourCount(rows.length);
  const neighbours = new NearestNeighbours(rows.length, count);
  const cosines = new Float32Array(rows.length);
  for (const [fragment, { features, weights }] of rows.entries()) {
    job.report({ stage: 'Finding neighbours', done: fragment, total: rows.length });
    await job.breathe();
    const touched: number[] = [];
    for (let at = 0; at < features.length; at++) {
      const end = starts[features[at] + 1];
      for (let entry = starts[features[at]]; entry < end && holders[entry] < fragment; entry++) {
        if (cosines[holders[entry]] === 0) touched.push(holders[entry]);
        cosines[holders[entry]] += weights[at] * shares[entry];
      }
    }
    for (const other of touched) {
      if (cosines[other] === 0) continue;
      neighbours.offer(fragment, other, cosines[other]);
      neighbours.offer(other, fragment, cosines[other]);
      cosines[other] = 0;
    }
  }
  const links: Link[] = [];
  neighbours.forEachRanked((a, b, cosine, rank) => links.push({ a, b, cosine, rank, closeness: 1 - rank / count }));
  return links;
}
