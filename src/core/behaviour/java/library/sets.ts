import type { Collection } from '../runtime/collections/collection.ts';
import { HashMap, LinkedHashMap, UnorderedMap } from '../runtime/collections/hash-maps.ts';
import { ReadOnlyMap } from '../runtime/collections/map.ts';
import { KeySet, newSet, OwnSet } from '../runtime/collections/map-views.ts';
import { TreeMap } from '../runtime/collections/tree-map.ts';
import { unsupported } from '../runtime/machine.ts';
import { naturalOrder, type Ref, raise } from '../runtime/objects.ts';
import { libraryClass } from '../types/classes.ts';
import { checkCapacity, isSorted } from './collections.ts';
import { between, ENDS, endKey, headOf, NEIGHBOURS, neighbour, tailOf, takeEnd } from './sorted.ts';
import { declare } from './table.ts';

const ANY_SET = libraryClass('AnySet');

export const immutableSet = (items: readonly Ref[]) =>
  new OwnSet(ANY_SET, new ReadOnlyMap(newSet(items, new UnorderedMap()).map));

declare('interface java.util.Set<E> extends Collection<E>').add({
  'static <T> Set<T> of(T...)': ({ items }) => {
    const seen = newSet([], new UnorderedMap());
    return items.every((item) => seen.add(item)) ? immutableSet(items) : raise('IllegalArgumentException');
  },
  'static <T> Set<T> copyOf(Collection<T>)': (items) => immutableSet(items.toArray()),
});
declare('class java.util.AnySet<E> extends Set<E>');

const hashSets = declare<OwnSet>('class java.util.HashSet<E> extends Set<E>, Cloneable, Serializable');
const linkedSets = declare<OwnSet>('class java.util.LinkedHashSet<E> extends HashSet<E>');
for (const table of [hashSets, linkedSets]) {
  const create = (items: readonly Ref[], capacity?: number) =>
    newSet(items, table === linkedSets ? new LinkedHashMap() : new HashMap(undefined, capacity), table.cls);
  table.add({
    'new()': () => create([]),
    'new(int)': (capacity) => create([], checkCapacity(capacity)),
    'new(int, float)': (capacity, load) =>
      load === 0.75 ? create([], checkCapacity(capacity)) : unsupported('a load factor'),
    'Object clone()': (self) =>
      newSet(
        self.toArray(),
        self.map instanceof LinkedHashMap
          ? new LinkedHashMap()
          : new HashMap(undefined, Math.floor(self.size / 0.75) + 1),
        self.cls,
      ),
    'new(Collection<E>)': (items) => create(items.toArray(), Math.max(Math.floor(items.size / 0.75) + 1, 16)),
  });
}

type TreeSet = KeySet & { map: TreeMap };
export const sortedKeys = (map: TreeMap) => new KeySet(libraryClass('AnySortedSet'), map);

declare<TreeSet>('interface java.util.SortedSet<E> extends Set<E>').add({
  'E first|getFirst()': ({ map }) => endKey(map, 0),
  'E last|getLast()': ({ map }) => endKey(map, -1),
  'SortedSet<E> headSet(E)': ({ map }, to) => sortedKeys(headOf(map, to)),
  'SortedSet<E> tailSet(E)': ({ map }, from) => sortedKeys(tailOf(map, from)),
  'SortedSet<E> subSet(E, E)': ({ map }, from, to) => sortedKeys(between(map, from, true, to, false)),
});
const navigable = declare<TreeSet>('interface java.util.NavigableSet<E> extends SortedSet<E>').add({
  'Self headSet(E, boolean)': ({ map }, to, isInclusive) => sortedKeys(headOf(map, to, isInclusive)),
  'Self tailSet(E, boolean)': ({ map }, from, isInclusive) => sortedKeys(tailOf(map, from, isInclusive)),
  'Self subSet(E, boolean, E, boolean)': ({ map }, ...bounds) => sortedKeys(between(map, ...bounds)),
  'Self descendingSet()': ({ map }) => sortedKeys(map.descending()),
  'Iterator<E> descendingIterator()': ({ map }) => sortedKeys(map.descending()).cursor(),
});
for (const side of NEIGHBOURS)
  navigable.add({ [`E ${side}(E)`]: ({ map }: TreeSet, key: Ref) => neighbour(map, key, side)?.key });
for (const [, name, end] of ENDS) navigable.add({ [`E poll${name}()`]: ({ map }: TreeSet) => takeEnd(map, end)?.key });
declare('class java.util.AnySortedSet<E> extends NavigableSet<E>');

const trees = declare('class java.util.TreeSet<E> extends NavigableSet<E>, Cloneable, Serializable');
const newTreeSet = (items: readonly Ref[], order = naturalOrder) => newSet(items, new TreeMap(order), trees.cls);
trees.add({
  'new()': () => newTreeSet([]),
  'new(Comparator<E>?)': (order) => newTreeSet([], order ?? naturalOrder),
  'new(Collection<E>)': (items) => newTreeSet(items.toArray()),
  'new(SortedSet<E>)': (given) => {
    const items = given as Collection;
    return newTreeSet(items.toArray(), isSorted(items) ? items.map.compare : naturalOrder);
  },
});
