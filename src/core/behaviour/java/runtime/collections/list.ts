import { libraryClass } from '../../types/classes.ts';
import { spend, unsupported } from '../machine.ts';
import { areEqual, type Fn, hashInOrder, hashOf, type Ref, raise } from '../objects.ts';
import { Collection, Cursor, concurrentChange, noSuchElement } from './collection.ts';
import { sortInPlace } from './sorting.ts';

export const LINKED_LIST = libraryClass('LinkedList');
export const ARRAY_DEQUE = libraryClass('ArrayDeque');
const LIST = libraryClass('List');
/** Stands for the JDK's private classes, such as the one behind Arrays.asList. */
export const ANY_LIST = libraryClass('AnyList');

export abstract class List extends Collection {
  /** Counts changes of structure, for fail-fast iteration. */
  abstract changes: number;
  abstract get(index: number): Ref;
  abstract set(index: number, item: Ref): Ref;
  abstract insert(index: number, item: Ref): void;
  abstract removeAt(index: number): Ref;

  protected outOfBounds(_index: number): never {
    return raise('IndexOutOfBoundsException');
  }

  checkIndex(index: number, size = this.size): number {
    return index >= 0 && index < size ? index : this.outOfBounds(index);
  }

  cursor(start = 0): ListCursor {
    if (start < 0 || start > this.size) raise('IndexOutOfBoundsException');
    return new ListCursor(this, start);
  }

  override add(item: Ref): boolean {
    this.insert(this.size, item);
    return true;
  }

  indexOf(wanted: Ref, from = 0, step: 1 | -1 = 1): number {
    for (let i = from; i >= 0 && i < this.size; i += step) {
      spend(1);
      if (areEqual(wanted, this.get(i))) return i;
    }
    return -1;
  }

  override contains(wanted: Ref): boolean {
    return this.indexOf(wanted) >= 0;
  }

  replaceAll(items: readonly Ref[]): void {
    this.checkWritable();
    for (const [i, item] of items.entries()) this.set(i, item);
  }

  sort(compare: Fn<number>): void {
    this.checkWritable();
    this.replaceAll(sortInPlace(this.toArray(), compare));
  }

  subList(from: number, to: number): List {
    if (from < 0 || to > this.size) raise('IndexOutOfBoundsException');
    if (from > to) raise('IllegalArgumentException');
    return new SubList(this, from, to - from);
  }

  override equals(other: Ref): boolean {
    if (other === this) return true;
    if (this.cls === ARRAY_DEQUE || !(other instanceof List) || !other.cls.isSubclassOf(LIST)) return false;
    return other.size === this.size && this.toArray().every((item, i) => areEqual(item, other.get(i)));
  }

  override hash(): number | undefined {
    return this.cls === ARRAY_DEQUE ? undefined : hashInOrder(this.toArray().map(hashOf), 1);
  }
}

export class ListCursor extends Cursor {
  private last = -1;
  private expected: number;

  constructor(
    private readonly list: List,
    public index: number,
  ) {
    super();
    this.expected = list.changes;
  }

  private checkUnchanged(): void {
    if (this.expected === this.list.changes) return;
    if (this.list.cls === ARRAY_DEQUE) unsupported('changing an ArrayDeque while looping over it');
    concurrentChange();
  }

  hasNext(): boolean {
    if (this.list.cls === ARRAY_DEQUE) this.checkUnchanged();
    return this.list.cls === LINKED_LIST ? this.index < this.list.size : this.index !== this.list.size;
  }

  next(): Ref {
    this.checkUnchanged();
    if (this.index >= this.list.size) noSuchElement();
    this.last = this.index++;
    return this.list.get(this.last);
  }

  previous(): Ref {
    this.checkUnchanged();
    if (this.index <= 0) noSuchElement();
    this.last = --this.index;
    return this.list.get(this.last);
  }

  private checkLast(): number {
    this.list.checkWritable();
    if (this.last < 0) raise('IllegalStateException', null);
    this.checkUnchanged();
    return this.last;
  }

  override remove(): void {
    this.list.removeAt(this.checkLast());
    [this.index, this.last, this.expected] = [this.last, -1, this.list.changes];
  }

  set(item: Ref): void {
    this.list.set(this.checkLast(), item);
  }

  add(item: Ref): void {
    this.checkUnchanged();
    this.list.insert(this.index++, item);
    [this.last, this.expected] = [-1, this.list.changes];
  }
}

class SubList extends List {
  readonly cls = ANY_LIST;
  changes: number;

  constructor(
    private readonly parent: List,
    private readonly offset: number,
    private length: number,
  ) {
    super();
    this.changes = parent.changes;
  }

  get size(): number {
    spend(1);
    return this.changes === this.parent.changes ? this.length : concurrentChange();
  }

  override checkWritable(): void {
    this.parent.checkWritable();
  }

  get(index: number): Ref {
    return this.parent.get(this.offset + this.checkIndex(index));
  }

  set(index: number, item: Ref): Ref {
    this.checkWritable();
    return this.parent.set(this.offset + this.checkIndex(index), item);
  }

  insert(index: number, item: Ref): void {
    this.checkWritable();
    this.parent.insert(this.offset + this.checkIndex(index, this.size + 1), item);
    [this.length, this.changes] = [this.length + 1, this.parent.changes];
  }

  removeAt(index: number): Ref {
    this.checkWritable();
    const item = this.parent.removeAt(this.offset + this.checkIndex(index));
    [this.length, this.changes] = [this.length - 1, this.parent.changes];
    return item;
  }
}
