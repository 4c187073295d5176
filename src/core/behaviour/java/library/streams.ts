import { arrayFrom, type JArray } from '../runtime/arrays.ts';
import { boxer, comparePrimitives } from '../runtime/boxes.ts';
import { ArrayCursor } from '../runtime/collections/collection.ts';
import { ImmutableList } from '../runtime/collections/fixed-lists.ts';
import { newSet } from '../runtime/collections/map-views.ts';
import { convertNumber, type Primitive, wrapLong } from '../runtime/numbers.ts';
import { type Fn, naturalOrder, nonNull, type Ref, raise } from '../runtime/objects.ts';
import {
  anyMatch,
  concat,
  count,
  dropWhile,
  flatMap,
  generate,
  iterate,
  limit,
  reduce,
  skip,
  sorted,
  takeWhile,
} from '../runtime/stream-stages.ts';
import { compensatedSum, Optional, Stream } from '../runtime/streams.ts';
import { libraryClass, OBJECT, type Type } from '../types/classes.ts';
import { DOUBLE, INT, LONG } from '../types/primitives.ts';
import { arrayStream } from './arrays.ts';
import { intoArray } from './collections.ts';
import { STREAMED_TYPES } from './functions.ts';
import { declare, spelledFor, type Table } from './table.ts';

const STREAM = libraryClass('Stream');
const streamClass = (type: Type) => libraryClass(spelledFor(type, '$Stream'));
const always = () => true;

/**
 * What every kind of stream has, written for IntStream and its kin. `spell` rewrites a signature for the table, and
 * `box` and `optional` take one of its items.
 */
function addShared(
  table: Table<Stream>,
  spell: (signature: string) => string,
  box: (item: unknown) => Ref,
  optional: (item: unknown) => Optional,
): void {
  const { cls } = table;
  const rows = {
    'static $Stream empty()': () => new Stream(cls, [], 0),
    'static $Stream of($)': (item: unknown) => new Stream(cls, [item], 1),
    'static $Stream of($...)': (items: JArray) => arrayStream(cls, items),
    'static $Stream concat($Stream, $Stream)': concat,
    'static $Stream generate($Supplier)': (make: Fn) => new Stream(cls, generate(make)),
    'static $Stream iterate($, $UnaryOperator)': (seed: unknown, next: Fn) =>
      new Stream(cls, iterate(seed, always, next)),
    'static $Stream iterate($, $Predicate, $UnaryOperator)': (seed: unknown, test: Fn, next: Fn) =>
      new Stream(cls, iterate(seed, test, next)),
    'Self filter($Predicate)': (self: Stream, test: Fn) => self.filter(test),
    'Self takeWhile($Predicate)': takeWhile,
    'Self dropWhile($Predicate)': dropWhile,
    'Self limit(long)': limit,
    'Self skip(long)': skip,
    'Self distinct()': (self: Stream) => {
      const seen = newSet([]);
      return self.filter((item) => seen.add(box(item)));
    },
    'Self peek($Consumer)': (self: Stream, action: Fn) =>
      self.map((item) => {
        action(item);
        return item;
      }),
    'void forEach|forEachOrdered($Consumer)': (self: Stream, action: Fn) => {
      for (const item of self.open()) action(item);
    },
    'long count()': count,
    'boolean anyMatch($Predicate)': anyMatch,
    'boolean allMatch($Predicate)': (self: Stream, test: Fn) => !anyMatch(self, (item) => !test(item)),
    'boolean noneMatch($Predicate)': (self: Stream, test: Fn) => !anyMatch(self, test),
    '$ reduce($, $BinaryOperator)': (self: Stream, seed: unknown, combine: Fn) => reduce(self.open(), seed, combine),
    'Optional$ reduce($BinaryOperator)': (self: Stream, combine: Fn) =>
      optional(reduce(self.open(), undefined, combine)),
    'Optional$ findFirst|findAny()': (self: Stream) => {
      const [first] = self.open();
      return optional(first);
    },
  };
  table.add(Object.fromEntries(Object.entries(rows).map(([signature, run]) => [spell(signature), run])));
}

const forObjects = (signature: string) =>
  signature
    .replace('static ', 'static <T> ')
    .replace(/\$(\w+)|(Optional)\$/g, '$1$2<T>')
    .replaceAll('$', 'T');
const optionalObject = (item: unknown) => new Optional(item === undefined ? null : nonNull(item as Ref));
const extreme = (sign: number) => (self: Stream, order: Fn<number>) =>
  optionalObject(reduce(self.open(), undefined, (a, b) => (sign * order(a, b) >= 0 ? a : b)));

function collect(self: Stream, make: Fn, add: Fn): unknown {
  const container = make();
  for (const item of self.open()) add(container, item);
  return container;
}

const objects = declare<Stream>('interface java.util.stream.Stream<T>').add({
  '<R> Stream<R> map(Function<T,R>)': (self, change) => self.map(change),
  '<R> Stream<R> flatMap(Function<T,Stream<R>>)': flatMap,
  'Self sorted()': (self) => sorted(self, naturalOrder),
  'Self sorted(Comparator<T>)': sorted,
  'Optional<T> max(Comparator<T>)': extreme(1),
  'Optional<T> min(Comparator<T>)': extreme(-1),
  '<U> U reduce(U, BiFunction<U,T,U>, BinaryOperator<U>)': (self, seed, combine) => reduce(self.open(), seed, combine),
  '<R> R collect(Supplier<R>, BiConsumer<R,T>, BiConsumer<R,R>)': collect,
  '<R> R collect(Collector<T,*,R>)': (self, collector) => {
    const accumulator = collector.start();
    for (const item of self.open()) accumulator.add(item as Ref);
    return accumulator.finish();
  },
  'List<T> toList()': (self) => new ImmutableList(self.toArray() as Ref[], true),
  'Iterator<T> iterator()': (self) => new ArrayCursor(self.toArray() as Ref[]),
  'Object[] toArray()': (self) => arrayFrom(OBJECT.cls.array, self.toArray()),
  '<A> A[] toArray(IntFunction<A[]>)': (self, make) => {
    const items = self.toArray();
    const array = nonNull(make(items.length) as JArray | null);
    return array.items.length === items.length ? intoArray(items, array) : raise('IllegalStateException');
  },
});
addShared(objects, forObjects, (item) => item as Ref, optionalObject);

export function sumOf(type: Type, items: Iterable<unknown>): Primitive {
  if (type === DOUBLE) return compensatedSum(items as Iterable<number>);
  const sum = reduce(items, 0n, (total, item) => (total as bigint) + BigInt(item as number)) as bigint;
  return convertNumber(wrapLong(sum), LONG, type);
}

export const meanOf = (type: Type, items: readonly unknown[]) =>
  Number(sumOf(type === INT ? LONG : type, items)) / items.length;

function declarePrimitiveStream(type: Type) {
  const table = declare<Stream>(spelledFor(type, 'interface java.util.stream.$Stream'));
  const box = (item: unknown) => boxer(type)(item as Primitive);
  const optional = (item: unknown, of = type) =>
    new Optional(item === undefined ? null : boxer(of)(item as Primitive), libraryClass(spelledFor(of, 'Optional$')));
  const order: Fn<number> = (a, b) => comparePrimitives(type, a as Primitive, b as Primitive);
  const best = (sign: number, ofNumbers: typeof Math.max) => (self: Stream) =>
    optional(
      reduce(self.open(), undefined, (a, b) =>
        type === LONG ? (sign * order(a, b) >= 0 ? a : b) : ofNumbers(a as number, b as number),
      ),
    );
  addShared(table, (signature) => spelledFor(type, signature), box, optional);
  objects.for(type).add({
    '$Stream mapTo$(To$Function<T>)': (self, change) => self.map(change, table.cls),
    '$Stream flatMapTo$(Function<T,$Stream>)': (self, expand) => flatMap(self, expand, table.cls),
  });
  for (const other of STREAMED_TYPES.filter((each) => each !== type))
    table.add({
      [spelledFor(other, `$Stream mapTo$(${spelledFor(type, '$To')}$Function)`)]: (self: Stream, change: Fn) =>
        self.map(change, streamClass(other)),
      [spelledFor(other, '$Stream as$Stream()')]: (self: Stream) =>
        self.map((item) => convertNumber(item as Primitive, type, other), streamClass(other)),
    });
  return table.for<number | bigint>(type).add({
    'Self map($UnaryOperator)': (self, change) => self.map(change),
    'Self flatMap($Function<$Stream>)': flatMap,
    '<U> Stream<U> mapToObj($Function<U>)': (self, change) => self.map(change, STREAM),
    'Stream<$$> boxed()': (self) => self.map(box, STREAM),
    'Self sorted()': (self) => sorted(self, order),
    '$ sum()': (self) => sumOf(type, self.open()),
    'Optional$ max()': best(1, Math.max),
    'Optional$ min()': best(-1, Math.min),
    'OptionalDouble average()': (self) => {
      const items = self.toArray();
      return optional(items.length > 0 ? meanOf(type, items) : undefined, DOUBLE);
    },
    '$[] toArray()': (self) => self.toArray(),
    '<R> R collect(Supplier<R>, Obj$Consumer<R>, BiConsumer<R,R>)': collect,
  });
}

declarePrimitiveStream(DOUBLE);
for (const type of [INT, LONG]) {
  const range = (extra: number) => (from: number | bigint, to: number | bigint) => {
    const size = Math.max(0, Number(BigInt(to) - BigInt(from)) + extra);
    function* numbers() {
      for (let [next, left] = [from, size]; left > 0; left--) yield next++;
    }
    return new Stream(streamClass(type), numbers(), size);
  };
  declarePrimitiveStream(type).add({ 'static Self range($, $)': range(0), 'static Self rangeClosed($, $)': range(1) });
}
