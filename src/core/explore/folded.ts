import { PairBuffer } from '../pairs/pair-buffer.ts';
import { reaches, type ScoredPairs, type Survey } from '../pairs/survey.ts';
import type { Sieve } from './sieve.ts';

/** The folded copies of each fragment that has any. */
export function copiesByFirst({ foldedInto }: Survey): Map<number, number[]> {
  const copies = new Map<number, number[]>();
  for (let copy = 0; copy < foldedInto.length; copy++) {
    if (foldedInto[copy] < 0) continue;
    if (!copies.has(foldedInto[copy])) copies.set(foldedInto[copy], []);
    copies.get(foldedInto[copy])?.push(copy);
  }
  return copies;
}

/**
 * A folded copy is paired with its first twin only. Where the filter refuses that pair, the copy is paired with
 * another fragment that scores 1 against that twin, so that it keeps its place in the cluster.
 */
export function standInPairs(survey: Survey, sieve: Sieve): ScoredPairs {
  const { pairs, foldedInto } = survey;
  const families = copiesByFirst(survey);
  for (let rank = 0; rank < pairs.a.length && reaches(pairs.score[rank], 1); rank++) {
    if (foldedInto[pairs.b[rank]] >= 0) continue;
    families.get(pairs.a[rank])?.push(pairs.b[rank]);
    families.get(pairs.b[rank])?.push(pairs.a[rank]);
  }
  const standIns = new PairBuffer();
  for (const [first, family] of families) {
    const admitted = family.filter((member) => sieve.admits(member)).sort((one, other) => one - other);
    // Searching once for each kind keeps thousands of copies in one folder from trying each other.
    const partnerByKind = new Map<string, number | undefined>();
    const partnerOf = new Map<number, number>();
    for (const copy of admitted) {
      if (foldedInto[copy] < 0 || sieve.passes(first, copy)) continue;
      const kind = sieve.kindOf(copy);
      if (!partnerByKind.has(kind)) {
        partnerByKind.set(
          kind,
          admitted.find((member) => sieve.passes(member, copy)),
        );
      }
      const partner = partnerByKind.get(kind);
      if (partner === undefined || partner === copy || partnerOf.get(partner) === copy) continue;
      partnerOf.set(copy, partner);
      standIns.push(partner, copy, 1);
    }
  }
  return standIns.ranked();
}
