import type { Dataset } from '../datasets/dataset.ts';
import { choicesSchema } from '../evaluation/choices.ts';
import { labelledPairs, type MarkedPair } from '../evaluation/labelled-pairs.ts';
import { splitPairs } from '../evaluation/splits.ts';

/**
 * The pairs of a set that will also be evaluated. One with no split of its own is halved as Evaluate halves it,
 * so that Evaluate's test pairs stay unseen. One too small for that is used whole.
 */
export function ownPairs(dataset: Dataset, marks: readonly MarkedPair[]) {
  const pairs = splitPairs(dataset, marks, choicesSchema.parse({}));
  const isHalved = pairs.splitBy === 'group' || pairs.splitBy === 'fragment';
  return { pairs: pairs.splitBy === 'none' ? labelledPairs(dataset, marks) : pairs, isHalved };
}
