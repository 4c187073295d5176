import { PAIR_TYPES, type PairType } from '../../../core/explore/pair-types.ts';
import { listsEverything, UNKNOWN } from '../../../core/explore/tiles.ts';
import { pairKey } from '../../../core/pairs/pair-key.ts';
import { unpackStudy } from '../../../engine/report/frozen-study.ts';

/** The study that this file holds. */
export const frozen = unpackStudy(document.getElementById('study')?.textContent ?? '');

const { survey, types, abstentions, detector } = frozen;
const { pairs, size, foldedInto } = survey;

const ranks = new Map<number, number>();
for (let rank = 0; rank < pairs.a.length; rank++) ranks.set(pairKey(pairs.a[rank], pairs.b[rank], size), rank);

const rankOf = (a: number, b: number) => ranks.get(pairKey(a, b, size)) ?? -1;
const firstTwin = (fragment: number) => (foldedInto[fragment] < 0 ? fragment : foldedInto[fragment]);

/** As in the matrix: NaN where the detector gives none, and `UNKNOWN` where the report does not hold it. */
export function scoreOf(a: number, b: number): number {
  if (abstentions[detector][a] ?? abstentions[detector][b]) return Number.NaN;
  if (firstTwin(a) === firstTwin(b)) return 1;
  return pairs.score[rankOf(firstTwin(a), firstTwin(b))] ?? (listsEverything(survey) ? Number.NaN : UNKNOWN);
}

/** By syntax alone. Undefined where the pair is not listed. */
export const typeOf = (a: number, b: number): PairType | undefined => PAIR_TYPES[types[rankOf(a, b)]];

/** A filter may pair a folded copy with another twin than its first. That pair takes the type of the listed one. */
export const typeInList = (a: number, b: number) => typeOf(a, b) ?? typeOf(firstTwin(b), b) ?? typeOf(firstTwin(a), a);
