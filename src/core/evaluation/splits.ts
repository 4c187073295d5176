import { group, shuffler } from 'd3-array';
import { type Dataset, Label, type ListedPairs, Split } from '../datasets/dataset.ts';
import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { seededRandom } from '../random.ts';
import type { Choices } from './choices.ts';
import {
  indicesWhere,
  type LabelledPairs,
  labelledPairs,
  listsLabels,
  type MarkedPair,
  selectPairs,
} from './labelled-pairs.ts';

/** Every pair is a training or a test pair. */
export interface SplitPairs extends LabelledPairs {
  readonly splitBy: 'given' | 'group' | 'fragment' | 'none';
  /** How many pairs were left out because they have a fragment on each side. */
  readonly crossing: number;
  /** How many there were before a sample of `maxPairs` was drawn. */
  readonly available: number;
}

/** Halving fewer pairs than this costs more than a threshold of their own gains. */
const WORTH_SPLITTING = 100;
/** Fragments that form a pair stay on one side while that makes no unit larger than this share of all. */
const LOOSE_UNIT = 0.05;

/** For each fragment, its side: half for training and half for test. Copies of one code stay together. */
function sidesOf({ fragments }: Dataset, listed: ListedPairs | undefined, byGroup: boolean, seed: number): Uint8Array {
  const units = new DisjointSets(fragments.length);
  const joinBy = (key: 'code' | 'group') => {
    for (const [shared, members] of group(fragments.keys(), (index) => fragments[index][key])) {
      if (shared !== undefined) for (const member of members) units.join(members[0], member);
    }
  };
  joinBy('code');
  if (byGroup) joinBy('group');
  const { a = [], b = [], label = [] } = listed ?? {};
  for (let pair = 0; byGroup && pair < a.length; pair++) if (label[pair] === Label.clone) units.join(a[pair], b[pair]);
  // A fragment that stands in one pair alone loses nothing by following its partner.
  const pairCounts = new Uint32Array(fragments.length);
  for (const side of [a, b]) for (let pair = 0; pair < side.length; pair++) pairCounts[side[pair]]++;
  const follows = (fragment: number) => pairCounts[fragment] === 1 && units.sizeOf(fragment) === 1;
  const largest = Math.max(2, LOOSE_UNIT * fragments.length);
  for (let pair = 0; pair < a.length; pair++) {
    const isSmall = units.sizeOf(a[pair]) + units.sizeOf(b[pair]) <= largest;
    if (isSmall || follows(a[pair]) || follows(b[pair])) units.join(a[pair], b[pair]);
  }

  const sides = new Uint8Array(fragments.length);
  let lead = 0;
  const members = [...group(fragments.keys(), (index) => units.find(index)).values()];
  for (const unit of shuffler(seededRandom(seed))(members)) {
    for (const member of unit) sides[member] = lead > 0 ? Split.train : Split.test;
    lead += lead > 0 ? -unit.length : unit.length;
  }
  return sides;
}

function hasBothLabelsOnBothSides({ label, split }: ListedPairs): boolean {
  const found = new Uint8Array(4);
  for (let pair = 0; pair < label.length; pair++) found[2 * label[pair] + Number(split[pair] === Split.train)] = 1;
  return !found.includes(0);
}

function divide(
  dataset: Dataset,
  marks: readonly MarkedPair[],
  { split, seed }: Choices,
): Omit<SplitPairs, 'available'> {
  const all = labelledPairs(dataset, marks, { seed });
  if (split === 'auto' && hasBothLabelsOnBothSides(all)) {
    const given = all.split.map((side) => (side === Split.train ? side : Split.test));
    return { ...all, split: given, splitBy: 'given', crossing: 0 };
  }
  const whole = { ...all, split: new Uint8Array(all.a.length).fill(Split.test), splitBy: 'none', crossing: 0 } as const;
  const isForTesting = all.split.includes(Split.test) && !all.split.includes(Split.train);
  const staysWhole = all.a.length < WORTH_SPLITTING || isForTesting;
  if (split === 'none' || (split === 'auto' && staysWhole)) return whole;

  const isDrawn = !listsLabels(dataset) && all.source === 'groups';
  for (const splitBy of split === 'auto' ? (['group', 'fragment'] as const) : [split]) {
    const sides = sidesOf(dataset, isDrawn ? undefined : all, splitBy === 'group', seed);
    const parts = [Split.train, Split.test].map((side) => [...sides.keys()].filter((index) => sides[index] === side));
    const pairs = isDrawn ? labelledPairs(dataset, marks, { seed, parts }) : all;
    const within = indicesWhere(pairs.a.length, (pair) => sides[pairs.a[pair]] === sides[pairs.b[pair]]);
    const kept = selectPairs(pairs, within);
    for (let pair = 0; pair < within.length; pair++) kept.split[pair] = sides[kept.a[pair]];
    if (hasBothLabelsOnBothSides(kept)) return { ...kept, splitBy, crossing: pairs.a.length - within.length };
  }
  return whole;
}

/** Keeps the share of each side, label and type. */
function sample({ label, split, type }: ListedPairs, size: number, seed: number): Uint32Array {
  const shuffle = shuffler(seededRandom(seed));
  const strata = group(label.keys(), (pair) => 8 * type[pair] + 2 * split[pair] + label[pair]).values();
  const kept = [...strata].flatMap((pairs) => shuffle(pairs).slice(0, Math.ceil((pairs.length * size) / label.length)));
  return Uint32Array.from(kept).sort();
}

/** Where no split leaves clones and non-clones on both sides, all pairs are test pairs. */
export function splitPairs(dataset: Dataset, marks: readonly MarkedPair[], choices: Choices): SplitPairs {
  const divided = divide(dataset, marks, choices);
  const pairs = { ...divided, available: divided.a.length };
  const { maxPairs = Infinity, seed } = choices;
  return pairs.available > maxPairs ? selectPairs(pairs, sample(pairs, maxPairs, seed)) : pairs;
}

/** The fragments that stand in the pairs of one side, of a data set that has `size`. */
export function fragmentsOn({ a, b, split }: ListedPairs, side: number, size: number): number[] {
  const sides = new Uint8Array(size);
  for (let pair = 0; pair < a.length; pair++) {
    sides[a[pair]] |= 1 << split[pair];
    sides[b[pair]] |= 1 << split[pair];
  }
  return [...sides.keys()].filter((fragment) => sides[fragment] & (1 << side));
}
