import { boxBoolean, boxDouble, boxer, boxLong } from '../runtime/boxes.ts';
import { newList } from '../runtime/collections/array-list.ts';
import type { Collection } from '../runtime/collections/collection.ts';
import { ImmutableList } from '../runtime/collections/fixed-lists.ts';
import { HashMap } from '../runtime/collections/hash-maps.ts';
import { type JMap, ReadOnlyMap } from '../runtime/collections/map.ts';
import { newSet } from '../runtime/collections/map-views.ts';
import { allocate } from '../runtime/machine.ts';
import { type Fn, nonNull, Plain, type Ref, raise, show } from '../runtime/objects.ts';
import { reduce } from '../runtime/stream-stages.ts';
import { type Accumulator, Collector, Optional } from '../runtime/streams.ts';
import { joinTexts, newString } from '../runtime/strings.ts';
import { OBJECT } from '../types/classes.ts';
import { STREAMED_TYPES } from './functions.ts';
import { merge } from './maps.ts';
import { immutableSet } from './sets.ts';
import { meanOf, sumOf } from './streams.ts';
import { declare } from './table.ts';

/** Keeps what `take` makes of each item, and makes the result from them all. */
const gathering = <Item = Ref>(finish: (items: Item[]) => Ref, take: Fn = (item) => item) =>
  new Collector(() => {
    const items: Item[] = [];
    return { add: (item) => allocate(Math.sign(items.push(take(item) as Item))), finish: () => finish(items) };
  });

const filling = <Container extends Ref>(make: Fn, add: (container: Container, item: Ref) => unknown) =>
  new Collector(() => {
    const container = make() as Container;
    return { add: (item) => add(nonNull(container), item), finish: () => container };
  });

const adapted = (collector: Collector, change: (inner: Accumulator) => Partial<Accumulator>) =>
  new Collector(() => {
    const inner = collector.start();
    return { ...inner, ...change(inner) };
  });

const newHashMap = () => new HashMap();
const toList = () => gathering(newList);
const toCollection = (make: Fn) => filling<Collection>(make, (items, item) => items.add(item));
const joining = (separator = '', prefix = '', suffix = '') =>
  gathering((items) => newString(prefix + joinTexts(items, separator, show) + suffix));
const toMap = (key: Fn, value: Fn, combine: Fn, make: Fn = newHashMap) =>
  filling<JMap>(make, (map, item) => merge(map, key(item) as Ref, value(item) as Ref, combine));
const reducing = (combine: Fn) =>
  gathering((items) => new Optional((reduce(items, undefined, combine) ?? null) as Ref));

function grouping(key: Fn, make: Fn, downstream: Collector): Collector {
  return new Collector(() => {
    const map = make() as JMap;
    // Until the end, the map holds a token for each group.
    const groups = new Map<Ref, Accumulator>();
    const open = () => {
      const token = new Plain(OBJECT.cls);
      groups.set(token, downstream.start());
      return token;
    };
    return {
      add: (item) => groups.get(map.compute(nonNull(key(item) as Ref), (old) => (old ? undefined : open())))?.add(item),
      finish() {
        for (const entry of map.members()) entry.value = (groups.get(entry.value) as Accumulator).finish();
        return map;
      },
    };
  });
}

function partitioning(test: Fn, downstream = toList()): Collector {
  return new Collector(() => {
    const sides = [downstream.start(), downstream.start()];
    return {
      add: (item) => sides[Number(test(item))].add(item),
      finish() {
        const map = new HashMap();
        for (const [at, side] of sides.entries()) map.put(boxBoolean(at === 1), side.finish());
        return new ReadOnlyMap(map);
      },
    };
  });
}

declare('interface java.util.stream.Collector<T,A,R>');
const collectors = declare('class java.util.stream.Collectors').add({
  'static <T> Collector<T,*,List<T>> toList()': toList,
  'static <T> Collector<T,*,List<T>> toUnmodifiableList()': () => gathering((items) => new ImmutableList(items)),
  'static <T> Collector<T,*,Set<T>> toSet()': () => toCollection(() => newSet([])),
  'static <T> Collector<T,*,Set<T>> toUnmodifiableSet()': () => gathering(immutableSet),
  'static <T,C> Collector<T,*,C> toCollection(Supplier<C>)': toCollection,
  'static Collector<CharSequence,*,String> joining()': joining,
  'static Collector<CharSequence,*,String> joining(CharSequence)': joining,
  'static Collector<CharSequence,*,String> joining(CharSequence, CharSequence, CharSequence)': joining,
  'static <T> Collector<T,*,Long> counting()': () => gathering(({ length }) => boxLong(BigInt(length))),
  'static <T,K,V> Collector<T,*,Map<K,V>> toMap(Function<T,K>, Function<T,V>)': (key, value) =>
    filling<JMap>(
      newHashMap,
      (map, item) => map.put(key(item) as Ref, nonNull(value(item) as Ref)) && raise('IllegalStateException'),
    ),
  'static <T,K,V> Collector<T,*,Map<K,V>> toMap(Function<T,K>, Function<T,V>, BinaryOperator<V>)': toMap,
  'static <T,K,V,M> Collector<T,*,M> toMap(Function<T,K>, Function<T,V>, BinaryOperator<V>, Supplier<M>)': toMap,
  'static <T,K> Collector<T,*,Map<K,List<T>>> groupingBy(Function<T,K>)': (key) => grouping(key, newHashMap, toList()),
  'static <T,K,D> Collector<T,*,Map<K,D>> groupingBy(Function<T,K>, Collector<T,*,D>)': (key, downstream) =>
    grouping(key, newHashMap, downstream),
  'static <T,K,D,M> Collector<T,*,M> groupingBy(Function<T,K>, Supplier<M>, Collector<T,*,D>)': grouping,
  'static <T> Collector<T,*,Map<Boolean,List<T>>> partitioningBy(Predicate<T>)': partitioning,
  'static <T,D> Collector<T,*,Map<Boolean,D>> partitioningBy(Predicate<T>, Collector<T,*,D>)': partitioning,
  'static <T,U,R> Collector<T,*,R> mapping(Function<T,U>, Collector<U,*,R>)': (change, downstream) =>
    adapted(downstream, (inner) => ({ add: (item) => inner.add(change(item) as Ref) })),
  'static <T,R> Collector<T,*,R> filtering(Predicate<T>, Collector<T,*,R>)': (test, downstream) =>
    adapted(downstream, (inner) => ({ add: (item) => test(item) && inner.add(item) })),
  'static <T,R,S> Collector<T,*,S> collectingAndThen(Collector<T,*,R>, Function<R,S>)': (downstream, change) =>
    adapted(downstream, (inner) => ({ finish: () => change(inner.finish()) as Ref })),
  'static <T> Collector<T,*,Optional<T>> reducing(BinaryOperator<T>)': reducing,
  'static <T> Collector<T,*,Optional<T>> maxBy(Comparator<T>)': (order) =>
    reducing((a, b) => (order(a, b) >= 0 ? a : b)),
  'static <T> Collector<T,*,Optional<T>> minBy(Comparator<T>)': (order) =>
    reducing((a, b) => (order(a, b) <= 0 ? a : b)),
});
for (const type of STREAMED_TYPES)
  collectors.for(type).add({
    'static <T> Collector<T,*,$$> summing$(To$Function<T>)': (take) =>
      gathering((items) => boxer(type)(sumOf(type, items)), take),
    'static <T> Collector<T,*,Double> averaging$(To$Function<T>)': (take) =>
      gathering((items) => boxDouble(items.length > 0 ? meanOf(type, items) : 0), take),
  });
