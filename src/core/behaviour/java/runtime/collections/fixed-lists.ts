import { allocate } from '../machine.ts';
import { type Fn, nonNull, type Ref, raise } from '../objects.ts';
import { ArrayList } from './array-list.ts';
import { refuseChange } from './collection.ts';

import { ANY_LIST, List } from './list.ts';

/** Arrays.asList: a view of the array, whose length cannot change. */
export class FixedList extends ArrayList {
  constructor(items: Ref[]) {
    super(ANY_LIST, items);
  }

  protected override outOfBounds(): never {
    return raise('ArrayIndexOutOfBoundsException');
  }

  override insert(): void {
    refuseChange();
  }

  override removeAt(): Ref {
    return refuseChange();
  }
}

/** List.of, which also refuses to look for null, and Stream.toList. */
export class ImmutableList extends FixedList {
  constructor(
    items: Ref[],
    private readonly allowsNull = false,
  ) {
    super(allowsNull ? items : items.map(nonNull));
    allocate(items.length + 1);
  }

  protected override outOfBounds(): never {
    const isPair = !this.allowsNull && (this.size === 1 || this.size === 2);
    return raise(isPair ? 'IndexOutOfBoundsException' : 'ArrayIndexOutOfBoundsException');
  }

  override checkWritable(): void {
    refuseChange();
  }

  override set(): Ref {
    return refuseChange();
  }

  override indexOf(wanted: Ref, from?: number, step?: 1 | -1): number {
    return super.indexOf(this.allowsNull ? wanted : nonNull(wanted), from, step);
  }
}

/** Collections.unmodifiableList, which refuses every change, and emptyList and its kin, which refuse only real ones. */
export class ReadOnlyList extends List {
  readonly cls = ANY_LIST;

  constructor(
    private readonly source: List,
    private readonly refusesAll: boolean,
  ) {
    super();
  }

  get size(): number {
    return this.source.size;
  }

  get changes(): number {
    return this.source.changes;
  }

  override checkWritable(): void {
    if (this.refusesAll) refuseChange();
  }

  override sort(compare: Fn<number>): void {
    if (this.refusesAll || this.size > 1) super.sort(compare);
  }

  get(index: number): Ref {
    return this.source.get(index);
  }

  set(): Ref {
    return refuseChange();
  }

  insert(): void {
    refuseChange();
  }

  removeAt(): Ref {
    return refuseChange();
  }
}
