import { mix } from '../../code/hash.ts';
import { weighStatements } from '../syntax/boilerplate.ts';
import { definitionsOf } from '../syntax/definitions.ts';
import { exactHash, type Listing } from '../syntax/listing.ts';

/** Independent authors seldom write this many statements in a row the same, name for name. */
const RUN = 4;

/** By its first statement: a hash of each run. */
function runsOf(listing: Listing): number[] {
  const hashes = listing.statements.map((statement) => exactHash(listing, statement));
  return hashes.slice(RUN - 1).map((_, first) => hashes.slice(first, first + RUN).reduce(mix, 1));
}

/** Learns which code is pasted from fragment to fragment, such as an author's input reader. */
export class Boilerplate {
  /** How many fragments have each run. */
  private readonly holders = new Map<number, number>();

  learn(listing: Listing): void {
    for (const run of new Set(runsOf(listing))) this.holders.set(run, (this.holders.get(run) ?? 0) + 1);
  }

  /** For each statement: 1 where it is the fragment's own, and far less where others have it or nothing calls it. */
  weigh(listing: Listing): Float32Array {
    const holders = new Float32Array(listing.statements.length).fill(1);
    for (const [first, run] of runsOf(listing).entries()) {
      const count = this.holders.get(run) ?? 1;
      for (let at = first; at < first + RUN; at++) holders[at] = Math.max(holders[at], count);
    }
    const weights = weighStatements(listing, definitionsOf(listing));
    return holders.map((count, at) => weights[at] / count ** 2);
  }
}
