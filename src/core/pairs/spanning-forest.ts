import { DisjointSets } from './disjoint-sets.ts';
import { PairBuffer } from './pair-buffer.ts';
import type { ScoredPairs } from './survey.ts';

/**
 * The maximum spanning forest of a stream of pairs, in linear memory: Kruskal's algorithm (1956) runs again
 * whenever enough pairs have gathered, and what it rejects can never be needed later.
 */
export class SpanningForest {
  /**
   * The weakest link on each fragment's path to a hub. Two fragments are joined through the hub at the lower of
   * their two values, so a pair that scores no more than that need not be offered.
   */
  readonly reach: Float32Array;
  private readonly gathered = new PairBuffer();
  private readonly capacity: number;

  constructor(private readonly size: number) {
    this.reach = new Float32Array(size).fill(-Infinity);
    this.capacity = 3 * size + 4096;
  }

  /** True where `reach` changed for other fragments than these two. */
  offer(a: number, b: number, score: number): boolean {
    const { reach } = this;
    if (score <= reach[a] && score <= reach[b]) return false;
    this.gathered.push(a, b, score);
    // The pair is itself a path to the hub. Without this, a fragment would offer all of its first row.
    if (reach[a] < reach[b]) reach[a] = Math.min(score, reach[b]);
    else reach[b] = Math.min(score, reach[a]);
    if (this.gathered.length < this.capacity) return false;
    this.edges();
    return true;
  }

  /** The forest so far, best edge first. */
  edges(): ScoredPairs {
    const { a, b, score } = this.gathered.ranked();
    const sets = new DisjointSets(this.size);
    this.gathered.length = 0;
    // The best hub lies in the cluster that first takes in half of all fragments.
    let hub = 0;
    let hubSize = 0;
    for (let rank = 0; rank < a.length; rank++) {
      if (!sets.join(a[rank], b[rank])) continue;
      this.gathered.push(a[rank], b[rank], score[rank]);
      if (2 * hubSize < this.size && sets.sizeOf(a[rank]) > hubSize) {
        hub = a[rank];
        hubSize = sets.sizeOf(hub);
      }
    }
    const forest = this.gathered.ranked();
    this.measureReach(forest, hub);
    return forest;
  }

  private measureReach({ a, b, score }: ScoredPairs, hub: number): void {
    // Edge e is the two half-edges 2e (from a) and 2e + 1 (from b), chained by the fragment they leave.
    const first = new Int32Array(this.size).fill(-1);
    const next = new Int32Array(2 * a.length);
    for (let half = 0; half < next.length; half++) {
      const from = (half & 1 ? b : a)[half >> 1];
      next[half] = first[from];
      first[from] = half;
    }
    const { reach } = this;
    reach.fill(-Infinity);
    reach[hub] = Infinity;
    const reached = [hub];
    for (const from of reached) {
      for (let half = first[from]; half >= 0; half = next[half]) {
        const to = (half & 1 ? a : b)[half >> 1];
        if (reach[to] !== -Infinity) continue;
        reach[to] = Math.min(reach[from], score[half >> 1]);
        reached.push(to);
      }
    }
  }
}
