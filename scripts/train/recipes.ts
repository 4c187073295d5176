import type { OptionValues } from '../../src/core/training/options.ts';

export interface Ingredient {
  /** A folder under `--data`. Only its training pairs are used. */
  readonly set: string;
  readonly withoutTypes?: readonly string[];
  /** Where it has more pairs than this, a seeded sample of them. */
  readonly mostPairs?: number;
}

export interface Recipe {
  readonly from: readonly Ingredient[];
  readonly options?: OptionValues;
}

/** Most of BigCloneBench's T4 pairs are mislabelled (Krinke and Ragkhitwetsagul, 2025). */
const SOUND_BCB = { set: 'bcb', withoutTypes: ['T4'] };

/** What each detector's shipped weights are made of. */
export const RECIPES: Readonly<Record<string, Recipe>> = {
  'explain-tuned': { from: [{ set: 'femp' }] },
  cclearner: { from: [SOUND_BCB] },
  astnn: {
    // More of BigCloneBench's easy pairs stop the training early, before the hard ones are learned.
    from: [
      { ...SOUND_BCB, mostPairs: 1200 },
      { set: 'femp' },
      { set: 'humaneval-x', mostPairs: 500 },
      { set: 'atcoder', mostPairs: 300 },
    ],
    options: { epochs: 12 },
  },
  infercode: {
    from: [
      { ...SOUND_BCB, mostPairs: 1000 },
      { set: 'femp' },
      { set: 'humaneval-x', mostPairs: 800 },
      { set: 'atcoder', mostPairs: 400 },
    ],
    options: { epochs: 6 },
  },
};
