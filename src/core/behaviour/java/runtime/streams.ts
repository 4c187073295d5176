import { type JClass, libraryClass } from '../types/classes.ts';
import { allocate, spend } from './machine.ts';
import { areEqual, JObject, type Ref, raise } from './objects.ts';

/** A Stream, whose items are objects, or an IntStream or its kin, whose items are primitives. It is lazy. */
export class Stream<Item = unknown> extends JObject {
  private isUsed = false;

  /** `size` is set where the JDK knows it beforehand, and so counts without running the pipeline. */
  constructor(
    readonly cls: JClass,
    private readonly source: Iterable<Item>,
    readonly size?: number,
  ) {
    super();
  }

  /** A stream can be read once. */
  open(): Iterable<Item> {
    if (this.isUsed) raise('IllegalStateException', 'stream has already been operated upon or closed');
    this.isUsed = true;
    return paidFor(this.source);
  }

  through<Next>(stage: (items: Iterable<Item>) => Iterable<Next>, size?: number, cls = this.cls): Stream<Next> {
    return new Stream(cls, stage(this.open()), size);
  }

  map<Next>(change: (item: Item) => Next, cls = this.cls): Stream<Next> {
    function* mapped(items: Iterable<Item>) {
      for (const item of items) yield change(item);
    }
    return this.through(mapped, this.size, cls);
  }

  filter(test: (item: Item) => unknown): Stream<Item> {
    return this.through(function* (items) {
      for (const item of items) if (test(item)) yield item;
    });
  }

  toArray(): Item[] {
    const items = [...this.open()];
    allocate(items.length);
    return items;
  }
}

function* paidFor<Item>(items: Iterable<Item>): Iterable<Item> {
  for (const item of items) {
    spend(1);
    yield item;
  }
}

export const streamOf = (items: Iterable<unknown>, size?: number) => new Stream(libraryClass('Stream'), items, size);

/** Takes a stream's items one at a time, as a Collector does. */
export interface Accumulator {
  add(item: Ref): void;
  finish(): Ref;
}

export class Collector extends JObject {
  readonly cls = libraryClass('Collector');

  constructor(readonly start: () => Accumulator) {
    super();
  }
}

/** An Optional, or an OptionalInt or its kin, whose value is boxed too. */
export class Optional extends JObject {
  constructor(
    readonly value: Ref,
    readonly cls = libraryClass('Optional'),
  ) {
    super();
  }

  override equals(other: Ref): boolean {
    return other instanceof Optional && other.cls === this.cls && areEqual(this.value, other.value);
  }

  override hash(): number | undefined {
    return this.value ? this.value.hash() : 0;
  }

  override show(): string {
    return this.value ? `${this.cls.name}[${this.value.show()}]` : `${this.cls.name}.empty`;
  }
}

/** Kahan's compensated sum, which streams of doubles use. */
export function compensatedSum(values: Iterable<number>): number {
  let [sum, error, plain] = [0, 0, 0];
  for (const value of values) {
    const corrected = value - error;
    const next = sum + corrected;
    [sum, error, plain] = [next, next - sum - corrected, plain + value];
  }
  return Number.isNaN(sum - error) && Math.abs(plain) === Number.POSITIVE_INFINITY ? plain : sum - error;
}
