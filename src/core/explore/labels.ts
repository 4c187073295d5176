import { type Dataset, Label, type Pairs } from '../datasets/dataset.ts';
import type { MarkedPair } from '../evaluation/labelled-pairs.ts';
import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { pairKey } from '../pairs/pair-key.ts';

/** Each is true for a clone, false for a non-clone, and absent where nobody said. */
export interface Labels {
  /** The data set's own: from its list of pairs, or else from its groups. */
  readonly label?: boolean;
  /** The user's. */
  readonly mark?: boolean;
}

/** Looks up the labels of the wanted pairs by their rank. */
export function labelsOf(dataset: Dataset, marks: readonly MarkedPair[], wanted: Pairs): (rank: number) => Labels {
  const { fragments, pairs } = dataset;
  const keyOf = (a: number, b: number) => pairKey(a, b, fragments.length);
  const involved = new Uint8Array(fragments.length);
  for (const column of [wanted.a, wanted.b]) for (const fragment of column) involved[fragment] = 1;
  const listed = new Map<number, boolean>();
  for (let at = 0; pairs && at < pairs.a.length; at++) {
    if (!involved[pairs.a[at]] || !involved[pairs.b[at]] || pairs.label[at] === Label.unknown) continue;
    listed.set(keyOf(pairs.a[at], pairs.b[at]), pairs.label[at] === Label.clone);
  }
  const marked = new Map(marks.map(({ a, b, clone }) => [keyOf(a, b), clone]));
  return (rank) => {
    const [a, b] = [wanted.a[rank], wanted.b[rank]];
    const [one, other] = [fragments[a].group, fragments[b].group];
    const byGroup = one === undefined || other === undefined ? undefined : one === other;
    return { label: listed.get(keyOf(a, b)) ?? byGroup, mark: marked.get(keyOf(a, b)) };
  };
}

export function hasLabels({ fragments, pairs }: Dataset): boolean {
  return fragments.some(({ group }) => group !== undefined) || (pairs?.label.includes(Label.clone) ?? false);
}

/** Each fragment's group or, with none, the id of one of the fragments that clone labels link it to. */
export function labelGroups({ fragments, pairs }: Dataset): (string | undefined)[] {
  const linked = new DisjointSets(fragments.length);
  for (let at = 0; pairs && at < pairs.a.length; at++) {
    if (pairs.label[at] === Label.clone) linked.join(pairs.a[at], pairs.b[at]);
  }
  return fragments.map(({ group }, index) => {
    return group ?? (linked.sizeOf(index) > 1 ? fragments[linked.find(index)].id : undefined);
  });
}
