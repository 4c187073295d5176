import type { Region } from '../../code/language-ids.ts';
import type { Subject } from '../detector.ts';
import { listingOf } from '../syntax/listing.ts';
import type { Boilerplate } from './boilerplate.ts';
import { readPhrases } from './phrases.ts';
import { type PhraseTable, rarityOf } from './rarity.ts';

const SHOWN_PHRASES = 12;
/** Under this weight, a statement is shown as boilerplate. */
const FADED = 0.2;

export interface CorpusSide {
  readonly boilerplate: readonly Region[];
  /** The rarest phrases that both fragments have, each with the number of fragments that have it. */
  readonly telling: readonly (Region & { readonly holders: number })[];
}

export interface CorpusEvidence {
  readonly sides: readonly CorpusSide[];
  /** The number of distinct fragments that the scores were learned from. */
  readonly setSize: number;
}

function read(subject: Subject, boilerplate: Boilerplate) {
  const listing = listingOf(subject);
  const { start, end } = listing.tokens;
  const weighing = boilerplate.weigh(listing);
  const phrases = new Map<number, Region & { weight: number }>();
  readPhrases(subject.code, listing, weighing, (hash, weight, first, last) => {
    if (weight > (phrases.get(hash)?.weight ?? 0)) phrases.set(hash, { start: start[first], end: end[last], weight });
  });
  const faded = listing.statements.filter((_, at) => weighing.weights[at] < FADED);
  return { phrases, faded: faded.map(({ first, end: after }) => ({ start: start[first], end: end[after - 1] })) };
}

export function corpusEvidence(pair: readonly Subject[], boilerplate: Boilerplate, table: PhraseTable): CorpusEvidence {
  const setSize = table.rows.length;
  const readings = pair.map((subject) => read(subject, boilerplate));
  const shared = [...readings[0].phrases].flatMap(([hash, left]) => {
    const right = readings[1].phrases.get(hash);
    if (!right) return [];
    const holders = table.frequencies[table.vocabulary.numberOf(hash)];
    return [{ places: [left, right], holders, worth: left.weight * right.weight * rarityOf(holders, setSize) ** 2 }];
  });
  const best = shared.sort((one, other) => other.worth - one.worth).slice(0, SHOWN_PHRASES);
  const sides = readings.map(({ faded }, side) => ({
    boilerplate: faded,
    telling: best.map(({ places, holders }) => ({ start: places[side].start, end: places[side].end, holders })),
  }));
  return { sides, setSize };
}
