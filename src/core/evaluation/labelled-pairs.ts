import { type Dataset, type Fragment, Label, type ListedPairs, Split } from '../datasets/dataset.ts';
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

/** As many pairs within groups as across them, drawn with a fixed seed and without repeats. */
function sampleFromGroups(fragments: readonly Fragment[]): MarkedPair[] {
  const members = new Map<string, number[]>();
  const grouped: number[] = [];
  for (const [index, { group }] of fragments.entries()) {
    if (group === undefined) continue;
    if (!members.has(group)) members.set(group, []);
    members.get(group)?.push(index);
    grouped.push(index);
  }
  const pairsAmong = ({ length }: readonly number[]) => (length * (length - 1)) / 2;
  const within = [...members.values()].reduce((sum, group) => sum + pairsAmong(group), 0);
  const wanted = Math.min(SAMPLED_PER_LABEL, within, pairsAmong(grouped) - within);
  const random = seededRandom(1);
  const drawn = new Map<number, MarkedPair>();
  for (const clone of [true, false]) {
    for (const enough = drawn.size + wanted; drawn.size < enough; ) {
      const one = pick(grouped, random);
      const { group } = fragments[one];
      const other = pick(clone ? (members.get(group as string) as number[]) : grouped, random);
      if (one === other || (fragments[other].group === group) !== clone) continue;
      const [a, b] = [Math.min(one, other), Math.max(one, other)];
      drawn.set(a * fragments.length + b, { a, b, clone });
    }
  }
  return [...drawn.values()];
}

/** The data set's labelled pairs, or a balanced sample from its groups where it lists none. A mark overrules a label. */
export function labelledPairs({ fragments, pairs }: Dataset, marks: readonly MarkedPair[]): LabelledPairs {
  const a: number[] = [];
  const b: number[] = [];
  const label: number[] = [];
  const split: number[] = [];
  const type: number[] = [];
  const add = (one: number, other: number, clone: boolean, inSplit: number = Split.none, ofType = 0) => {
    a.push(one);
    b.push(other);
    label.push(clone ? Label.clone : Label.nonClone);
    split.push(inSplit);
    type.push(ofType);
  };
  const keyOf = (one: number, other: number) => Math.min(one, other) * fragments.length + Math.max(one, other);
  const marked = new Map(marks.map((mark) => [keyOf(mark.a, mark.b), mark]));
  const unlisted = new Map(marked);

  const isListed = pairs?.label.some((given) => given !== Label.unknown) ?? false;
  for (let at = 0; pairs && at < pairs.a.length; at++) {
    const key = keyOf(pairs.a[at], pairs.b[at]);
    const given = pairs.label[at] === Label.unknown ? undefined : pairs.label[at] === Label.clone;
    const clone = marked.get(key)?.clone ?? given;
    unlisted.delete(key);
    // A type such as "equivalent" no longer holds once a mark has turned the label round.
    if (clone !== undefined)
      add(pairs.a[at], pairs.b[at], clone, pairs.split[at], clone === given ? pairs.type[at] : 0);
  }
  const sampled = isListed ? [] : sampleFromGroups(fragments);
  for (const pair of sampled) if (!marked.has(keyOf(pair.a, pair.b))) add(pair.a, pair.b, pair.clone);
  for (const pair of unlisted.values()) add(pair.a, pair.b, pair.clone);

  return {
    a: Uint32Array.from(a),
    b: Uint32Array.from(b),
    label: Int8Array.from(label),
    split: Uint8Array.from(split),
    type: Uint16Array.from(type),
    typeNames: pairs?.typeNames ?? [''],
    source: isListed ? 'listed' : sampled.length > 0 ? 'groups' : 'marks',
  };
}
