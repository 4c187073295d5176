import { counted, formatScore } from '../../../core/format.ts';
import { NEIGHBOURS } from '../../../core/pairs/nearest-neighbours.ts';
import { TWIN_LIMIT } from '../../../core/pairs/survey.ts';
import type { Overview } from '../../../engine/explore/summary.ts';

type Coverage = Pick<Overview, 'exactFrom' | 'listedFrom'>;

export function exactness({ exactFrom }: Coverage): string {
  if (exactFrom === null) return 'Only some pairs were computed, so a pair of any score may be missing.';
  if (exactFrom === 0) return 'All pairs were computed.';
  return `No pair from ${formatScore(exactFrom)} up is missed; weaker ones may not have been computed.`;
}

export function listing({ exactFrom, listedFrom }: Coverage): string {
  if (listedFrom <= (exactFrom ?? 0)) return '';
  const best = `each fragment's ${NEIGHBOURS} best`;
  if (listedFrom > 1) return `So many pairs score 1 that only ${best} are listed.`;
  return `From ${formatScore(listedFrom)} up all are listed; under that, only ${best}.`;
}

export function folding({ foldedCount }: Overview): string {
  if (foldedCount === 0) return '';
  const copies = counted(foldedCount, 'copy is', 'copies are');
  return `${copies} folded: past ${TWIN_LIMIT} equal fragments, each further one is in the cluster but has one pair only.`;
}

/** What can be said of a pair that the survey does not list. */
export function unlistedPair({ exactFrom, listedFrom }: Coverage): string {
  if (exactFrom === null) return listedFrom > 0 ? 'Not computed or not listed' : 'Not computed';
  if (listedFrom > 1) return 'Not listed';
  const bound = formatScore(Math.max(exactFrom, listedFrom));
  return listedFrom > exactFrom ? `Not listed (under ${bound})` : `Not computed (under ${bound})`;
}
