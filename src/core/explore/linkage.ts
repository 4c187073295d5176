import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { reaches, type ScoredPairs } from '../pairs/survey.ts';

/** Fragments in an order in which every single-linkage cluster, at every threshold, is one run. */
export interface Linkage {
  readonly order: Uint32Array;
  /** The score at which each position joins the one before it; NaN where it never does. */
  readonly joins: Float32Array;
}

/** A run of a linkage's positions. */
export interface Run {
  readonly start: number;
  readonly size: number;
}

/**
 * The leaves of the single-linkage dendrogram, which is the spanning forest read best edge first (Gower and Ross,
 * 1969). At each merge the larger side goes first.
 */
export function linkageOf({ a, b, score }: ScoredPairs, size: number): Linkage {
  const sets = new DisjointSets(size);
  const first = Int32Array.from({ length: size }, (_, fragment) => fragment);
  const last = first.slice();
  const next = new Int32Array(size).fill(-1);
  const joinOf = new Float32Array(size).fill(Number.NaN);
  for (let edge = 0; edge < a.length; edge++) {
    const [one, other] = [sets.find(a[edge]), sets.find(b[edge])];
    const [larger, smaller] = sets.sizeOf(one) >= sets.sizeOf(other) ? [one, other] : [other, one];
    if (!sets.join(larger, smaller)) continue;
    const root = sets.find(larger);
    next[last[larger]] = first[smaller];
    joinOf[first[smaller]] = score[edge];
    first[root] = first[larger];
    last[root] = last[smaller];
  }
  const roots = Array.from(first.keys()).filter((fragment) => sets.find(fragment) === fragment);
  roots.sort((one, other) => sets.sizeOf(other) - sets.sizeOf(one));
  const order = new Uint32Array(size);
  let position = 0;
  for (const root of roots) {
    for (let fragment = first[root]; fragment >= 0; fragment = next[fragment]) order[position++] = fragment;
  }
  return { order, joins: Float32Array.from(order, (fragment) => joinOf[fragment]) };
}

/** The runs of two or more positions that are joined at the threshold, in order. */
export function runsAt(joins: Float32Array, threshold: number): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (let position = 1; position <= joins.length; position++) {
    if (position < joins.length && reaches(joins[position], threshold)) continue;
    if (position - start > 1) runs.push({ start, size: position - start });
    start = position;
  }
  return runs;
}
