import { libraryClass } from '../../types/classes.ts';
import { spend } from '../machine.ts';
import { areEqual, type Fn, JObject, type Ref, raise, show } from '../objects.ts';
import { joinTexts } from '../strings.ts';

export const refuseChange = () => raise('UnsupportedOperationException', null);
export const noSuchElement = () => raise('NoSuchElementException');
export const concurrentChange = () => raise('ConcurrentModificationException', null);

const CURSOR = libraryClass('AnyIterator');

/** An Iterator or an Enumeration. */
export abstract class Cursor extends JObject {
  get cls() {
    return CURSOR;
  }

  abstract hasNext(): boolean;
  abstract next(): Ref;

  remove(): void {
    refuseChange();
  }
}

/** Reads an array as it is at each moment. */
export class ArrayCursor extends Cursor {
  private index = 0;

  constructor(private readonly items: readonly Ref[]) {
    super();
  }

  hasNext(): boolean {
    return this.index < this.items.length;
  }

  next(): Ref {
    return this.hasNext() ? this.items[this.index++] : noSuchElement();
  }
}

/** What a subclass does not override acts as it does in java.util.AbstractCollection. */
export abstract class Collection extends JObject implements Iterable<Ref> {
  abstract readonly size: number;
  abstract cursor(): Cursor;

  /** Throws where no change at all is allowed, even one that would change nothing. */
  checkWritable(): void {}

  add(_item: Ref): boolean {
    return refuseChange();
  }

  [Symbol.iterator](): Iterator<Ref> {
    const cursor = this.cursor();
    return {
      next: () => {
        spend(1);
        return cursor.hasNext() ? { done: false, value: cursor.next() } : { done: true, value: undefined };
      },
    };
  }

  toArray(): Ref[] {
    return [...this];
  }

  contains(wanted: Ref): boolean {
    for (const item of this) if (areEqual(wanted, item)) return true;
    return false;
  }

  containsAll(others: Collection): boolean {
    return others.toArray().every((item) => this.contains(item));
  }

  addAll(items: readonly Ref[]): boolean {
    this.checkWritable();
    return items.filter((item) => this.add(item)).length > 0;
  }

  remove(wanted: Ref): boolean {
    return this.removeIf((item) => areEqual(wanted, item as Ref), 1);
  }

  removeIf(test: Fn, most = Number.POSITIVE_INFINITY): boolean {
    this.checkWritable();
    let removed = 0;
    for (const cursor = this.cursor(); removed < most && cursor.hasNext(); ) {
      spend(1);
      if (!test(cursor.next())) continue;
      cursor.remove();
      removed++;
    }
    return removed > 0;
  }

  clear(): void {
    this.removeIf(() => true);
  }

  override show(): string {
    return `[${joinTexts(this, ', ', (item) => (item === this ? '(this Collection)' : show(item)))}]`;
  }
}

/** Collections.unmodifiableCollection. */
export class ReadOnlyCollection extends Collection {
  readonly cls = libraryClass('AnyCollection');

  constructor(private readonly source: Collection) {
    super();
  }

  get size(): number {
    return this.source.size;
  }

  override checkWritable(): void {
    refuseChange();
  }

  cursor(): Cursor {
    return Object.assign(this.source.cursor(), { remove: refuseChange });
  }
}
