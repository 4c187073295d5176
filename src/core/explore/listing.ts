import { SpanningForest } from '../pairs/spanning-forest.ts';
import { reaches, type ScoredPairs, type Survey } from '../pairs/survey.ts';
import { standInPairs } from './folded.ts';
import { type Linkage, linkageOf, runsAt } from './linkage.ts';
import { joinPairs, keepPairs, longestFirst } from './pair-columns.ts';
import type { Sieve } from './sieve.ts';

export interface Cluster {
  readonly members: Uint32Array;
  /** The cluster would split at any threshold above this. */
  readonly weakestLink: number;
}

/** Ranked pairs and the clusters that they form. Moving the threshold only reads them. */
export class Listing {
  private knownLinkage?: Linkage;

  /** `forest` spans the pairs, with any links that are known but not listed. */
  constructor(
    readonly pairs: ScoredPairs,
    private readonly size: number,
    private readonly forest = () => spanningForest(size, [pairs]),
  ) {}

  get linkage(): Linkage {
    this.knownLinkage ??= linkageOf(this.forest(), this.size);
    return this.knownLinkage;
  }

  countFrom(threshold: number): number {
    let [low, high] = [0, this.pairs.score.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (reaches(this.pairs.score[middle], threshold)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** -1 where the pair is not listed. */
  rankOf(one: number, other: number): number {
    const [a, b] = [Math.min(one, other), Math.max(one, other)];
    return this.pairs.a.findIndex((first, rank) => first === a && this.pairs.b[rank] === b);
  }

  /** Largest first, then tightest. */
  clustersAt(threshold: number): Cluster[] {
    const { order, joins } = this.linkage;
    const clusters = runsAt(joins, threshold).map(({ start, size }) => {
      let weakestLink = Infinity;
      for (let position = start + 1; position < start + size; position++) {
        weakestLink = Math.min(weakestLink, joins[position]);
      }
      return { members: order.subarray(start, start + size), weakestLink };
    });
    return clusters.sort(
      (one, other) => other.members.length - one.members.length || other.weakestLink - one.weakestLink,
    );
  }
}

function spanningForest(size: number, sources: readonly ScoredPairs[]): ScoredPairs {
  const forest = new SpanningForest(size);
  for (const { a, b, score } of sources) {
    for (let at = 0; at < a.length; at++) forest.offer(a[at], b[at], score[at]);
  }
  return forest.edges();
}

/** The survey's pairs and clusters under a filter. */
export function listingOf(survey: Survey, sieve: Sieve): Listing {
  const { fragments } = sieve.catalogue.dataset;
  const ranked = (pairs: ScoredPairs) => longestFirst(pairs, (fragment) => fragments[fragment].code.length);
  if (sieve.isOpen) return new Listing(ranked(survey.pairs), survey.size, () => survey.forest);
  const sift = (pairs: ScoredPairs) => keepPairs(pairs, (rank) => sieve.passes(pairs.a[rank], pairs.b[rank]));
  const pairs = ranked(joinPairs(standInPairs(survey, sieve), sift(survey.pairs)));
  return new Listing(pairs, survey.size, () => spanningForest(survey.size, [pairs, sift(survey.forest)]));
}
