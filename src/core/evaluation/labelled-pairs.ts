import { group as grouping, sum } from 'd3-array';
import { type Dataset, type Fragment, Label, type ListedPairs, Split } from '../datasets/dataset.ts';
import { pairKey } from '../pairs/pair-key.ts';
import { pick, seededRandom } from '../random.ts';

export interface MarkedPair {
  readonly a: number;
  readonly b: number;
  readonly clone: boolean;
}

export interface LabelledPairs extends ListedPairs {
  /** Where the labels came from, leaving the user's marks aside. */
  readonly source: 'listed' | 'groups' | 'marks';
}

const SAMPLED_PER_LABEL = 2000;

/** As many pairs within the groups of these fragments as across them, without repeats. */
function sampleFromGroups(fragments: readonly Fragment[], among: readonly number[], seed: number): MarkedPair[] {
  const grouped = among.filter((index) => fragments[index].group !== undefined);
  const members = grouping(grouped, (index) => fragments[index].group);
  const pairsAmong = ({ length }: readonly number[]) => (length * (length - 1)) / 2;
  const within = sum(members.values(), pairsAmong);
  const wanted = Math.min(SAMPLED_PER_LABEL, within, pairsAmong(grouped) - within);
  const random = seededRandom(seed);
  const drawn = new Map<number, MarkedPair>();
  for (const clone of [true, false]) {
    for (const enough = drawn.size + wanted; drawn.size < enough; ) {
      const one = pick(grouped, random);
      const { group } = fragments[one];
      const other = pick(clone ? (members.get(group) as number[]) : grouped, random);
      if (one === other || (fragments[other].group === group) !== clone) continue;
      const [a, b] = [Math.min(one, other), Math.max(one, other)];
      drawn.set(a * fragments.length + b, { a, b, clone });
    }
  }
  return [...drawn.values()];
}

export const listsLabels = ({ pairs }: Dataset) => pairs?.label.some((label) => label !== Label.unknown) ?? false;

interface Drawing {
  readonly seed?: number;
  /** Lists of fragments, each of which gets its own sample. */
  readonly parts?: readonly (readonly number[])[];
}

/** The data set's labelled pairs, or a balanced sample from its groups where it lists none. A mark overrules a label. */
export function labelledPairs(dataset: Dataset, marks: readonly MarkedPair[], drawing: Drawing = {}): LabelledPairs {
  const { fragments, pairs } = dataset;
  const { seed = 1, parts = [[...fragments.keys()]] } = drawing;
  const isListed = listsLabels(dataset);
  const sampled = isListed ? [] : parts.flatMap((part) => sampleFromGroups(fragments, part, seed));

  const room = (pairs?.a.length ?? 0) + sampled.length + marks.length;
  const [a, b] = [new Uint32Array(room), new Uint32Array(room)];
  const [label, split, type] = [new Int8Array(room), new Uint8Array(room), new Uint16Array(room)];
  let count = 0;
  const add = (one: number, other: number, clone: boolean, inSplit: number = Split.none, ofType = 0) => {
    a[count] = one;
    b[count] = other;
    label[count] = clone ? Label.clone : Label.nonClone;
    split[count] = inSplit;
    type[count++] = ofType;
  };
  const keyOf = (one: number, other: number) => pairKey(one, other, fragments.length);
  const marked = new Map(marks.map((mark) => [keyOf(mark.a, mark.b), mark]));
  const unlisted = new Set(marks);

  for (let at = 0; pairs && at < pairs.a.length; at++) {
    const mark = marks.length > 0 ? marked.get(keyOf(pairs.a[at], pairs.b[at])) : undefined;
    const given = pairs.label[at] === Label.unknown ? undefined : pairs.label[at] === Label.clone;
    const clone = mark?.clone ?? given;
    if (mark) unlisted.delete(mark);
    // A type such as "equivalent" no longer holds once a mark has turned the label round.
    if (clone !== undefined)
      add(pairs.a[at], pairs.b[at], clone, pairs.split[at], clone === given ? pairs.type[at] : 0);
  }
  for (const pair of sampled) if (!marked.has(keyOf(pair.a, pair.b))) add(pair.a, pair.b, pair.clone);
  for (const pair of unlisted) add(pair.a, pair.b, pair.clone);

  return {
    a: a.subarray(0, count),
    b: b.subarray(0, count),
    label: label.subarray(0, count),
    split: split.subarray(0, count),
    type: type.subarray(0, count),
    typeNames: pairs?.typeNames ?? [''],
    source: isListed ? 'listed' : sampled.length > 0 ? 'groups' : 'marks',
  };
}

/** The indices from 0 up to `count` that pass the test. */
export function indicesWhere(count: number, test: (index: number) => boolean): Uint32Array {
  const kept = new Uint32Array(count);
  let size = 0;
  for (let index = 0; index < count; index++) if (test(index)) kept[size++] = index;
  return kept.slice(0, size);
}

export function selectPairs<P extends ListedPairs>(pairs: P, kept: Uint32Array): P {
  const [label, split, type] = [new Int8Array(kept.length), new Uint8Array(kept.length), new Uint16Array(kept.length)];
  for (let at = 0; at < kept.length; at++) {
    label[at] = pairs.label[kept[at]];
    split[at] = pairs.split[kept[at]];
    type[at] = pairs.type[kept[at]];
  }
  return { ...pairs, a: kept.map((pair) => pairs.a[pair]), b: kept.map((pair) => pairs.b[pair]), label, split, type };
}

export const hasClonesAndOthers = ({ label }: ListedPairs) =>
  label.includes(Label.clone) && label.includes(Label.nonClone);

/** Marks name fragments by id. Those whose fragments the data set lacks, as under another unit, are left aside. */
export function locateMarks(
  marks: readonly { a: string; b: string; clone: boolean }[],
  find: (id: string) => number | undefined,
): MarkedPair[] {
  return marks.flatMap((mark) => {
    const [a, b] = [find(mark.a), find(mark.b)];
    return a === undefined || b === undefined ? [] : [{ a, b, clone: mark.clone }];
  });
}
