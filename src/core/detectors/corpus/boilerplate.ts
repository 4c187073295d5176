import { mix } from '../../code/hash.ts';
import { weighStatements } from '../syntax/boilerplate.ts';
import { type Definitions, definitionsOf } from '../syntax/definitions.ts';
import { exactHash, type Listing } from '../syntax/listing.ts';

/** Independent authors seldom write this many statements in a row the same, name for name. */
const RUN = 4;

/** By its first statement: a hash of each run. */
function runsOf(listing: Listing): number[] {
  const hashes = listing.statements.map((statement) => exactHash(listing, statement));
  return hashes.slice(RUN - 1).map((_, first) => hashes.slice(first, first + RUN).reduce(mix, 1));
}

export interface Weighing {
  readonly definitions: Definitions;
  /** For each statement: 1 where it is the fragment's own, and far less where others have it or nothing calls it. */
  readonly weights: Float32Array;
  /** False for code that nothing calls, and for the means of reading and printing. */
  isUsed(statement: number): boolean;
}

/** Learns which code is pasted from fragment to fragment, such as an author's input reader. */
export class Boilerplate {
  /** How many fragments have each run. */
  private readonly holders = new Map<number, number>();

  learn(listing: Listing): void {
    for (const run of new Set(runsOf(listing))) this.holders.set(run, (this.holders.get(run) ?? 0) + 1);
  }

  weigh(listing: Listing): Weighing {
    const holders = new Float32Array(listing.statements.length).fill(1);
    for (const [first, run] of runsOf(listing).entries()) {
      const count = this.holders.get(run) ?? 1;
      for (let at = first; at < first + RUN; at++) holders[at] = Math.max(holders[at], count);
    }
    const definitions = definitionsOf(listing);
    const byUse = weighStatements(listing, definitions);
    return {
      definitions,
      weights: holders.map((count, at) => byUse[at] / count ** 2),
      isUsed: (at) => byUse[at] === 1,
    };
  }
}
