import { libraryClass } from '../../types/classes.ts';
import { allocate, scan, spend, unsupported } from '../machine.ts';
import { type Fn, naturalOrder, nonNull, type Ref } from '../objects.ts';
import { Entry, JMap } from './map.ts';
import { binarySearch } from './sorting.ts';

export type Neighbour = 'lower' | 'floor' | 'ceiling' | 'higher';

/** A sorted array stands in for the tree. */
export class TreeMap extends JMap {
  readonly cls = libraryClass('TreeMap');
  changes = 0;

  constructor(
    readonly compare: Fn<number>,
    private readonly stored: Entry[] = [],
  ) {
    super();
    allocate(1 + stored.length);
  }

  get sorted(): Entry[] {
    return this.stored;
  }

  get size(): number {
    return this.sorted.length;
  }

  private search(key: Ref): number {
    const { sorted } = this;
    return binarySearch(0, sorted.length, (i) => -this.compare(key, sorted[i].key));
  }

  /** The index of the nearest key on one side, which may lie just outside the array. */
  neighbourIndex(key: Ref, side: Neighbour): number {
    const found = this.search(key);
    if (found < 0) return side === 'lower' || side === 'floor' ? -found - 2 : -found - 1;
    return found + Number(side === 'higher') - Number(side === 'lower');
  }

  find(key: Ref): Entry | undefined {
    if (this.compare === naturalOrder) nonNull(key);
    const index = this.search(key);
    return index < 0 ? undefined : this.sorted[index];
  }

  insert(key: Ref, value: Ref): void {
    if (this.size === 0) this.compare(key, key);
    allocate(4);
    scan(this.size >> 3);
    this.sorted.splice(-this.search(key) - 1, 0, new Entry(key, value));
    this.changes++;
  }

  delete(entry: Entry): void {
    scan(this.size >> 2);
    this.sorted.splice(this.sorted.indexOf(entry), 1);
    this.changes++;
  }

  members(): Entry[] {
    spend(this.size >> 2);
    return this.sorted.slice();
  }

  range(from: number, to: number): TreeMap {
    return new TreeView(this, this.compare, this.sorted.slice(from, to));
  }

  descending(): TreeMap {
    return new TreeView(this, (a, b) => this.compare(b, a), this.sorted.toReversed());
  }
}

/** A copy that stands in for a view for as long as neither it nor its map changes. */
class TreeView extends TreeMap {
  private readonly expected: number;

  constructor(
    private readonly source: TreeMap,
    compare: Fn<number>,
    entries: Entry[],
  ) {
    super(compare, entries);
    this.expected = source.changes;
  }

  override get sorted(): Entry[] {
    if (this.source.sorted && this.source.changes !== this.expected)
      unsupported('a view of a sorted collection that changed');
    return super.sorted;
  }

  override checkWritable(): void {
    unsupported('changing a sorted collection through a view');
  }
}
