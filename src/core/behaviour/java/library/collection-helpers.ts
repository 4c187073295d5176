import { ArrayList, newList } from '../runtime/collections/array-list.ts';
import { type Collection, type Cursor, noSuchElement, ReadOnlyCollection } from '../runtime/collections/collection.ts';
import { ReadOnlyList } from '../runtime/collections/fixed-lists.ts';
import { HashMap } from '../runtime/collections/hash-maps.ts';
import type { List } from '../runtime/collections/list.ts';
import { ReadOnlyMap } from '../runtime/collections/map.ts';
import { KeySet, newSet, OwnSet } from '../runtime/collections/map-views.ts';
import { binarySearch, greatest } from '../runtime/collections/sorting.ts';
import { floorMod } from '../runtime/dates.ts';
import { allocate, spend, unsupported } from '../runtime/machine.ts';
import { areEqual, type Fn, naturalOrder, nonNull, type Ref, raise } from '../runtime/objects.ts';
import { libraryClass } from '../types/classes.ts';
import { reversed } from './functions.ts';
import { declare } from './table.ts';

type Order = Fn<number> | null;

const fixed = (items: Ref[]) => new ReadOnlyList(newList(items), false);
const readOnlySet = (set: Collection) =>
  set instanceof KeySet
    ? new OwnSet(libraryClass('AnySet'), new ReadOnlyMap(set.map))
    : unsupported('a read-only entry set');

const extreme =
  (sign: number) =>
  (items: Collection, order: Order = null) => {
    const best = greatest(items, (next, held) => sign * (order ?? naturalOrder)(next, held) > 0);
    return best === undefined ? noSuchElement() : best;
  };

const search = (list: List, key: Ref, order: Order = null) =>
  binarySearch(0, list.size, (i) => (order ?? naturalOrder)(list.get(i), key));

function copies(count: number, item: Ref): Ref[] {
  allocate(count < 0 ? raise('IllegalArgumentException') : count);
  return new Array(count).fill(item);
}

export function drained(cursor: Cursor): Ref[] {
  const items: Ref[] = [];
  for (; cursor.hasNext(); spend(1)) items.push(cursor.next());
  return items;
}

const EMPTY_LIST = new ReadOnlyList(new ArrayList(libraryClass('AnyList'), []), false);

declare('class java.util.Collections').add({
  'static List EMPTY_LIST': EMPTY_LIST,
  'static <T> List<T> emptyList()': () => EMPTY_LIST,
  'static <T> Set<T> emptySet()': () => readOnlySet(newSet([])),
  'static <K,V> Map<K,V> emptyMap()': () => new ReadOnlyMap(new HashMap()),
  'static <T> List<T> singletonList(T)': (item) => fixed([item]),
  'static <T> Set<T> singleton(T)': (item) => readOnlySet(newSet([item])),
  'static <K,V> Map<K,V> singletonMap(K, V)': (key, value) => {
    const map = new HashMap();
    map.put(key, value);
    return new ReadOnlyMap(map);
  },
  'static <T> List<T> nCopies(int, T)': (count, item) => fixed(copies(count, item)),
  'static <T> Collection<T> unmodifiableCollection(Collection<T>)': (items) => new ReadOnlyCollection(items),
  'static <T> List<T> unmodifiableList(List<T>)': (list) => new ReadOnlyList(list, true),
  'static <T> Set<T> unmodifiableSet(Set<T>)': readOnlySet,
  'static <K,V> Map<K,V> unmodifiableMap(Map<K,V>)': (map) => new ReadOnlyMap(map),
  'static <T> void sort(List<T>)': (list) => list.sort(naturalOrder),
  'static <T> void sort(List<T>, Comparator<T>?)': (list, order) => list.sort(order ?? naturalOrder),
  'static void reverse(List)': (list) => list.size > 1 && list.replaceAll(list.toArray().reverse()),
  'static void swap(List, int, int)': (list, i, j) => list.set(i, list.set(j, list.get(i))),
  'static void rotate(List, int)': (list, distance) => {
    const items = list.toArray();
    const cut = floorMod(-distance, items.length);
    if (cut > 0) list.replaceAll([...items.slice(cut), ...items.slice(0, cut)]);
  },
  'static <T> void fill(List<T>, T)': (list, item) => list.size > 0 && list.replaceAll(copies(list.size, item)),
  'static <T> T max(Collection<T>)': extreme(1),
  'static <T> T max(Collection<T>, Comparator<T>?)': extreme(1),
  'static <T> T min(Collection<T>)': extreme(-1),
  'static <T> T min(Collection<T>, Comparator<T>?)': extreme(-1),
  'static <T> int binarySearch(List<T>, T)': search,
  'static <T> int binarySearch(List<T>, T, Comparator<T>?)': search,
  'static int frequency(Collection, Object)': (items, wanted) =>
    items.toArray().filter((item) => areEqual(wanted, item)).length,
  'static boolean disjoint(Collection, Collection)': (a, b) => !a.toArray().some((item) => b.contains(item)),
  'static <T> boolean addAll(Collection<T>?, T...)': (target, { items }) =>
    items.length > 0 && nonNull(target).addAll(items.slice()),
  'static <T> Comparator<T> reverseOrder()': () => reversed(naturalOrder),
  'static <T> Comparator<T> reverseOrder(Comparator<T>?)': (order) => reversed(order ?? naturalOrder),
  'static <T> Enumeration<T> enumeration(Collection<T>)': (items) => items.cursor(),
  'static <T> ArrayList<T> list(Enumeration<T>)': (cursor) => newList(drained(cursor)),
});
