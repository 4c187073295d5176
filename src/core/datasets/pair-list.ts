import { counted } from '../format.ts';
import { type Dataset, Label, type ListedPairs, Split } from './dataset.ts';
import { fragmentFinder } from './fragment-finder.ts';
import type { Ledger } from './ledger.ts';
import { checkLimit } from './limits.ts';

export interface NamedPair {
  readonly a: string;
  readonly b: string;
  readonly label: number;
  readonly type?: string;
  readonly split?: number;
}

const rowKey = (a: number, b: number, label: number) => (a * 2 ** 25 + b) * 4 + label + 1;

/** Numbers each distinct string, so that a million pairs hold a million numbers. */
class Names {
  readonly list: string[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(name: string): number {
    let number = this.#numbers.get(name);
    if (number === undefined) {
      number = this.list.push(name) - 1;
      this.#numbers.set(name, number);
    }
    return number;
  }
}

/** Collects pairs by their fragments' names, and finds the fragments once all are known. */
export class PairList {
  readonly #names = new Names();
  readonly #types = new Names();
  readonly #paths = new Names();
  readonly #columns: Record<'a' | 'b' | 'label' | 'type' | 'split' | 'path' | 'row', number[]> = {
    a: [],
    b: [],
    label: [],
    type: [],
    split: [],
    path: [],
    row: [],
  };

  /** Rows that the study has already, so that adding a list again does not double it. */
  readonly #known = new Set<number>();

  constructor() {
    this.#types.numberOf('');
  }

  get size(): number {
    return this.#columns.a.length;
  }

  add(pair: NamedPair, path: string, row: number): void {
    const columns = this.#columns;
    checkLimit('pairs', this.size + 1, path);
    const type = this.#types.numberOf(pair.type ?? '');
    checkLimit('types', type, path);
    const [a, b] = [this.#names.numberOf(pair.a), this.#names.numberOf(pair.b)];
    if (this.#known.size > 0 && this.#known.has(rowKey(a, b, pair.label))) return;
    columns.a.push(a);
    columns.b.push(b);
    columns.label.push(pair.label);
    columns.type.push(type);
    columns.split.push(pair.split ?? Split.none);
    columns.path.push(this.#paths.numberOf(path));
    columns.row.push(row);
  }

  /** Takes over the pairs of a data set whose fragments are about to change. */
  addListed({ pairs, fragments }: Dataset): void {
    pairs?.a.forEach((a, row) => {
      const [label, split, type] = [pairs.label[row], pairs.split[row], pairs.typeNames[pairs.type[row]]];
      this.add({ a: fragments[a].id, b: fragments[pairs.b[row]].id, label, split, type }, "the study's pairs", row + 1);
    });
    const { a, b, label } = this.#columns;
    for (let row = 0; row < this.size; row++) this.#known.add(rowKey(a[row], b[row], label[row]));
  }

  /** Rows stay as they were listed, but for those that name a missing fragment. */
  resolve(dataset: Dataset, ledger: Ledger): ListedPairs | undefined {
    const { a, b, label, type, split, path, row } = this.#columns;
    const found = this.#names.list.map(fragmentFinder(dataset));
    const kept: number[] = [];
    for (let pair = 0; pair < this.size; pair++) {
      const missing = found[a[pair]] === undefined ? a[pair] : found[b[pair]] === undefined ? b[pair] : undefined;
      if (missing === undefined) kept.push(pair);
      else {
        const message = `There is no fragment "${this.#names.list[missing].slice(0, 80)}", so the pair is left out.`;
        ledger.problem(this.#paths.list[path[pair]], row[pair], message);
      }
    }
    if (kept.length === 0) return undefined;

    const pairs = {
      a: new Uint32Array(kept.map((pair) => found[a[pair]] as number)),
      b: new Uint32Array(kept.map((pair) => found[b[pair]] as number)),
      label: new Int8Array(kept.map((pair) => label[pair])),
      split: new Uint8Array(kept.map((pair) => split[pair])),
      type: new Uint16Array(kept.map((pair) => type[pair])),
      typeNames: this.#types.list,
    };
    const place = (pair: number) => [this.#paths.list[path[kept[pair]]], row[kept[pair]]] as const;
    const repeats = unlabelConflicts(pairs, dataset.fragments.length, (pair, other) => {
      const [otherPath, otherRow] = place(other);
      const message = `Row ${otherRow} of ${otherPath} gives this pair the opposite label, so it is left unlabelled.`;
      ledger.problem(...place(pair), message);
    });
    if (repeats > 0) ledger.notes.add(`Pairs that are listed again are kept as listed: ${counted(repeats, 'row')}.`);
    return pairs;
  }
}

/** Returns how many rows repeat an earlier pair. Rows are chained by their lower fragment, to stay linear and small. */
function unlabelConflicts(pairs: ListedPairs, fragments: number, onConflict: (pair: number, other: number) => void) {
  const { a, b, label } = pairs;
  const first = new Int32Array(fragments).fill(-1);
  const next = new Int32Array(a.length);
  for (let pair = a.length - 1; pair >= 0; pair--) {
    const lower = Math.min(a[pair], b[pair]);
    next[pair] = first[lower];
    first[lower] = pair;
  }
  const visitedFrom = new Int32Array(fragments).fill(-1);
  const rowWithLabel = [new Int32Array(fragments), new Int32Array(fragments)];
  let repeats = 0;
  for (let lower = 0; lower < fragments; lower++) {
    for (let pair = first[lower]; pair >= 0; pair = next[pair]) {
      const higher = Math.max(a[pair], b[pair]);
      if (visitedFrom[higher] === lower) repeats++;
      else rowWithLabel[Label.nonClone][higher] = rowWithLabel[Label.clone][higher] = -1;
      visitedFrom[higher] = lower;
      if (label[pair] !== Label.unknown) rowWithLabel[label[pair]][higher] = pair;
    }
    for (let pair = first[lower]; pair >= 0; pair = next[pair]) {
      const opposite = label[pair] === Label.unknown ? -1 : rowWithLabel[1 - label[pair]][Math.max(a[pair], b[pair])];
      if (opposite < 0) continue;
      label[pair] = Label.unknown;
      onConflict(pair, opposite);
    }
  }
  return repeats;
}
