import { Label, type ListedPairs } from '../datasets/dataset.ts';

/** A type column with more values than this is no list of clone types, and the rarer ones get no figures of their own. */
export const MOST_TYPES = 12;

/** The pairs of one label and type. */
export interface Kind {
  readonly label: number;
  readonly type: number;
  readonly name: string;
  readonly count: number;
}

/** All pairs, all clones against one kind of non-clone, or one type of clone against all non-clones. */
export interface Slice {
  readonly id: string;
  readonly name: string;
  readonly kind?: Kind;
}

export const ALL_PAIRS: Slice = { id: 'all', name: 'All pairs' };

const TYPE_ORDER = ['T1', 'T2', 'VST3', 'ST3', 'MT3', 'T3', 'WT3', 'T4'];

/** Clones first, from the most alike. */
export function kindsOf({ label, type, typeNames }: ListedPairs, among: Uint32Array): Kind[] {
  const counts = new Uint32Array(2 * typeNames.length);
  for (let at = 0; at < among.length; at++) counts[2 * type[among[at]] + label[among[at]]]++;
  const order = ({ name }: Kind) => TYPE_ORDER.indexOf(name.toUpperCase());
  return [Label.clone, Label.nonClone].flatMap((wanted) => {
    const kinds = typeNames
      .map((name, at) => ({ label: wanted, type: at, name, count: counts[2 * at + wanted] }))
      .filter(({ count }) => count > 0);
    const plain = wanted === Label.clone ? 'clones' : 'non-clones';
    const nameOf = ({ name, type: at }: Kind) => {
      if (name === '') return kinds.length > 1 ? `untyped ${plain}` : plain;
      return counts[2 * at + 1 - wanted] > 0 ? `${name} ${plain}` : name;
    };
    return kinds
      .sort((one, other) => other.count - one.count)
      .slice(0, MOST_TYPES)
      .map((kind) => ({ ...kind, name: nameOf(kind) }))
      .sort((one, other) => order(one) - order(other) || one.name.localeCompare(other.name, 'en', { numeric: true }));
  });
}

/** A label with one kind alone gets no slices, as they would repeat the whole. */
export function slicesOf(kinds: readonly Kind[]): Slice[] {
  const among = (label: number) => {
    const own = kinds.filter((kind) => kind.label === label);
    return own.length > 1 ? own : [];
  };
  return [
    ALL_PAIRS,
    ...among(Label.nonClone).map((kind) => ({ id: kind.name, name: `Clones against ${kind.name}`, kind })),
    ...among(Label.clone).map((kind) => ({ id: kind.name, name: `${kind.name} against non-clones`, kind })),
  ];
}

export const isByNegative = ({ kind }: Slice) => kind?.label === Label.nonClone;
export const isByCloneType = ({ kind }: Slice) => kind?.label === Label.clone;

/** The indices of the slice's pairs on one side of the split. */
export function pairsIn({ label, type, split }: ListedPairs, { kind }: Slice, side: number): Uint32Array {
  const { label: narrowed = Label.unknown, type: wanted = 0 } = kind ?? {};
  const kept = new Uint32Array(label.length);
  let count = 0;
  for (let pair = 0; pair < label.length; pair++) {
    // Labels and sides come in no order, so a branch here would be mispredicted half of the time.
    kept[count] = pair;
    count += +(split[pair] === side) & (+(label[pair] !== narrowed) | +(type[pair] === wanted));
  }
  return kept.subarray(0, count);
}
