import { type JClass, libraryClass } from '../../types/classes.ts';
import { allocate, scan, spend } from '../machine.ts';
import { type Fn, nonNull, type Ref, raise } from '../objects.ts';
import { concurrentChange } from './collection.ts';
import { ANY_LIST, ARRAY_DEQUE, LINKED_LIST, List } from './list.ts';
import { sortInPlace } from './sorting.ts';

const ARRAY_LIST = libraryClass('ArrayList');
const VECTOR = libraryClass('Vector');

/** An ArrayList, and also a LinkedList, a Vector, a Stack or an ArrayDeque, which differ from it only at the edges. */
export class ArrayList extends List {
  changes = 0;

  constructor(
    readonly cls: JClass,
    readonly items: Ref[],
  ) {
    super();
  }

  get size(): number {
    return this.items.length;
  }

  protected override outOfBounds(index: number): never {
    return this.cls.isSubclassOf(VECTOR) ? raise('ArrayIndexOutOfBoundsException') : super.outOfBounds(index);
  }

  get(index: number): Ref {
    return this.items[this.checkIndex(index)];
  }

  set(index: number, item: Ref): Ref {
    const old = this.get(index);
    this.items[index] = item;
    return old;
  }

  insert(index: number, item: Ref): void {
    this.checkIndex(index, this.size + 1);
    if (this.cls === ARRAY_DEQUE) nonNull(item);
    allocate(1);
    scan((this.size - index) >> 2);
    this.changes++;
    if (index === this.size) this.items.push(item);
    else this.items.splice(index, 0, item);
  }

  removeAt(index: number): Ref {
    this.checkIndex(index);
    scan((this.size - index) >> 3);
    this.changes++;
    if (index === this.size - 1) return this.items.pop() as Ref;
    return index === 0 ? (this.items.shift() as Ref) : this.items.splice(index, 1)[0];
  }

  override toArray(): Ref[] {
    spend(this.size >> 1);
    return this.items.slice();
  }

  /** ArrayList and Vector test every element before they remove any. */
  override removeIf(test: Fn, most?: number): boolean {
    if (most || this.cls === LINKED_LIST || this.cls === ANY_LIST) return super.removeIf(test, most);
    const { size, changes } = this;
    const kept = this.toArray().filter((item) => !test(item));
    if (changes !== this.changes) concurrentChange();
    if (kept.length === size) return false;
    this.replaceAll(kept);
    this.items.length = kept.length;
    this.changes++;
    return true;
  }

  override sort(compare: Fn<number>): void {
    this.checkWritable();
    if (this.cls === LINKED_LIST) this.replaceAll(sortInPlace(this.toArray(), compare));
    else sortInPlace(this.items, compare);
    if (this.cls !== LINKED_LIST && this.cls !== ANY_LIST) this.changes++;
  }
}

export function newList(items: Ref[], cls = ARRAY_LIST): ArrayList {
  allocate(items.length + 1);
  return new ArrayList(cls, items);
}
