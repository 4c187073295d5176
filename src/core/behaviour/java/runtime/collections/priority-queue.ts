import { libraryClass } from '../../types/classes.ts';
import { allocate, spend, unsupported } from '../machine.ts';
import { areEqual, type Fn, naturalOrder, nonNull, type Ref, raise } from '../objects.ts';
import { Collection, Cursor, concurrentChange, noSuchElement } from './collection.ts';

/** A binary heap (Williams 1964), laid out as the JDK's is, since iteration shows the layout. */
export class PriorityQueue extends Collection {
  readonly cls = libraryClass('PriorityQueue');
  changes = 0;

  constructor(
    readonly compare: Fn<number>,
    readonly items: Ref[] = [],
  ) {
    super();
    allocate(items.length + 1);
    this.heapify();
  }

  get size(): number {
    return this.items.length;
  }

  private heapify(): void {
    for (let i = (this.size >> 1) - 1; i >= 0; i--) this.sink(i, this.items[i]);
  }

  private rise(start: number, item: Ref): void {
    let index = start;
    for (; index > 0 && this.compare(item, this.items[(index - 1) >> 1]) < 0; index = (index - 1) >> 1) {
      spend(1);
      this.items[index] = this.items[(index - 1) >> 1];
    }
    this.items[index] = item;
  }

  private sink(start: number, item: Ref): void {
    const { items, compare } = this;
    let index = start;
    while (index < items.length >> 1) {
      spend(1);
      const left = 2 * index + 1;
      const child = left + 1 < items.length && compare(items[left], items[left + 1]) > 0 ? left + 1 : left;
      if (compare(item, items[child]) <= 0) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = item;
  }

  override add(item: Ref): boolean {
    const { cls } = nonNull(item);
    if (this.compare === naturalOrder && !cls.isSubclassOf(libraryClass('Comparable'))) raise('ClassCastException');
    allocate(1);
    this.changes++;
    this.rise(this.size, item);
    return true;
  }

  removeAt(index: number): Ref {
    const removed = this.items[index];
    const last = this.items.pop() as Ref;
    this.changes++;
    if (index === this.size) return removed;
    this.sink(index, last);
    if (this.items[index] === last) this.rise(index, last);
    return removed;
  }

  override remove(wanted: Ref): boolean {
    const index = this.toArray().findIndex((item) => areEqual(wanted, item));
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeIf(test: Fn): boolean {
    const kept = this.toArray().filter((item) => !test(item));
    if (kept.length === this.size) return false;
    this.items.length = 0;
    for (const item of kept) this.items.push(item);
    this.changes++;
    this.heapify();
    return true;
  }

  cursor(): Cursor {
    return new HeapCursor(this, this.changes);
  }
}

class HeapCursor extends Cursor {
  private index = 0;

  constructor(
    private readonly queue: PriorityQueue,
    private readonly expected: number,
  ) {
    super();
  }

  hasNext(): boolean {
    return this.index < this.queue.size;
  }

  next(): Ref {
    if (this.expected !== this.queue.changes) concurrentChange();
    return this.hasNext() ? this.queue.items[this.index++] : noSuchElement();
  }

  override remove(): void {
    unsupported("removing through a PriorityQueue's iterator");
  }
}
