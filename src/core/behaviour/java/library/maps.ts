import { HashMap, Hashtable, LinkedHashMap, Properties, UnorderedMap } from '../runtime/collections/hash-maps.ts';
import { Entry, type JMap, ReadOnlyMap } from '../runtime/collections/map.ts';
import { EntrySet, KeySet, Values } from '../runtime/collections/map-views.ts';
import { TreeMap } from '../runtime/collections/tree-map.ts';
import { unsupported } from '../runtime/machine.ts';
import { areEqual, checkCast, type Fn, naturalOrder, nonNull, type Ref, raise } from '../runtime/objects.ts';
import { JString } from '../runtime/strings.ts';
import { type JClass, libraryClass, STRING } from '../types/classes.ts';
import { checkCapacity } from './collections.ts';
import { byKey } from './functions.ts';
import { sortedKeys } from './sets.ts';
import { between, ENDS, endKey, headOf, NEIGHBOURS, neighbour, tailOf, takeEnd } from './sorted.ts';
import { declare } from './table.ts';

const keyOf: Fn = (entry) => nonNull(entry as Entry | null).key;
const contentOf: Fn = (entry) => nonNull(entry as Entry | null).value;
const keysOf = (map: JMap) => new KeySet(libraryClass('AnySet'), map);
const holdsValue = (map: JMap, wanted: Ref) => map.members().some(({ value }) => areEqual(wanted, value));

declare<Entry>('interface java.util.Map.Entry<K,V>').add({
  'K getKey()': keyOf,
  'V getValue()': contentOf,
  'V setValue(V)': (self, value) => self.setValue(value),
  'static <K,V> Comparator<Map.Entry<K,V>> comparingByKey()': () => byKey(keyOf),
  'static <K,V> Comparator<Map.Entry<K,V>> comparingByValue()': () => byKey(contentOf),
  'static <K,V> Comparator<Map.Entry<K,V>> comparingByKey(Comparator<K>)': (order) => byKey(keyOf, order),
  'static <K,V> Comparator<Map.Entry<K,V>> comparingByValue(Comparator<V>)': (order) => byKey(contentOf, order),
});
declare('class java.util.AnyEntry<K,V> extends Map.Entry<K,V>');
declare('class java.util.AbstractMap<K,V> extends Map<K,V>');
declare('class java.util.AbstractMap.SimpleEntry<K,V> extends Map.Entry<K,V>').add({
  'new(K, V)': (key, value) =>
    Object.defineProperty(new Entry(key, value), 'cls', { value: libraryClass('AbstractMap.SimpleEntry') }),
});

function immutableMap(entries: readonly Entry[]): JMap {
  const map = new UnorderedMap();
  for (const { key, value } of entries) if (map.put(key, value)) raise('IllegalArgumentException');
  return new ReadOnlyMap(map);
}

export const merge = (map: JMap, key: Ref, value: Ref, combine: Fn) =>
  nonNull(value) && map.compute(key, (old) => (old === null ? value : combine(old, value)));

const maps = declare<JMap>('interface java.util.Map<K,V>').add({
  'static <A,B> Map.Entry<A,B> entry(A, B)': (key, value) => new Entry(nonNull(key), nonNull(value)).readOnlyCopy(),
  'static <A,B> Map<A,B> ofEntries(Map.Entry<A,B>...)': ({ items }) => immutableMap(items.map(nonNull) as Entry[]),
  'static <A,B> Map<A,B> copyOf(Map<A,B>)': (map) => immutableMap(map.members()),
  'int size()': ({ size }) => size,
  'boolean isEmpty()': ({ size }) => size === 0,
  'boolean containsKey(Object)': (self, key) => self.find(key) !== undefined,
  'boolean containsValue(Object)': (self, value) =>
    holdsValue(self, self instanceof UnorderedMap ? nonNull(value) : value),
  'V get(Object)': (self, key) => self.get(key),
  'V getOrDefault(Object, V)': (self, key, fallback) => (self.find(key) ?? { value: fallback }).value,
  'V put(K, V)': (self, key, value) => self.put(key, value),
  'V putIfAbsent(K, V)': (self, key, value) => self.get(key) ?? self.put(key, value),
  'V replace(K, V)': (self, key, value) => self.find(key) && self.put(key, value),
  'void putAll(Map<K,V>)': (self, other) => self.putAll(other),
  'V remove(Object)': (self, key) => self.remove(key)?.value,
  'void clear()': (self) => {
    self.checkWritable();
    for (const entry of self.members()) self.delete(entry);
  },
  'V merge(K, V, BiFunction<V,V,V>)': merge,
  'V compute(K, BiFunction<K,V,V>)': (self, key, remap) => self.compute(key, (old) => remap(key, old)),
  'V computeIfAbsent(K, Function<K,V>)': (self, key, make) =>
    self.compute(key, (old) => (old ? undefined : (make(key) ?? undefined))),
  'V computeIfPresent(K, BiFunction<K,V,V>)': (self, key, remap) =>
    self.get(key) && self.compute(key, (old) => remap(key, old)),
  'void forEach(BiConsumer<K,V>)': (self, action) => {
    for (const entry of new EntrySet(self)) action(keyOf(entry), contentOf(entry));
  },
  'void replaceAll(BiFunction<K,V,V>)': (self, change) => {
    for (const entry of self.entries()) entry.setValue(change(entry.key, entry.value) as Ref);
  },
  'Set<K> keySet()': keysOf,
  'Collection<V> values()': (self) => new Values(self),
  'Set<Map.Entry<K,V>> entrySet()': (self) => new EntrySet(self),
});
for (let pairs = 0; pairs <= 10; pairs++)
  maps.add({
    [`static <A,B> Map<A,B> of(${new Array(pairs).fill('A, B').join(', ')})`]: (...parts: Ref[]) =>
      immutableMap(Array.from({ length: pairs }, (_, i) => new Entry(parts[2 * i], parts[2 * i + 1]))),
  });
declare('class java.util.AnyMap<K,V> extends Map<K,V>');

function declareMap(header: string, create: (cls: JClass, capacity?: number) => JMap) {
  const table = declare<JMap>(`class java.util.${header}, Cloneable, Serializable`);
  return table.add({
    'new()': () => create(table.cls),
    'new(int)': (capacity) => create(table.cls, checkCapacity(capacity)),
    'Object clone()': (self) =>
      self.cls === table.cls && self.cls.name.endsWith('HashMap')
        ? create(table.cls).putAll(self)
        : unsupported(`a clone of a ${self.cls.name}`),
    'new(Map<K,V>)': (other) =>
      create(table.cls, other.size > 0 && table.cls.name === 'Hashtable' ? 2 * other.size : undefined).putAll(other),
  });
}

declareMap('HashMap<K,V> extends Map<K,V>', (cls, capacity) => new HashMap(cls, capacity));
declareMap('LinkedHashMap<K,V> extends HashMap<K,V>', () => new LinkedHashMap());
declareMap('concurrent.ConcurrentHashMap<K,V> extends Map<K,V>', (cls) => new UnorderedMap(cls));
declareMap('Hashtable<K,V> extends Map<K,V>', (cls, capacity) =>
  capacity === undefined ? new Hashtable(cls) : new UnorderedMap(cls),
).add({
  'boolean contains(Object)': (self, value) => holdsValue(self, nonNull(value)),
  'Enumeration<K> keys()': (self) => keysOf(self).cursor(),
  'Enumeration<V> elements()': (self) => new Values(self).cursor(),
});

function property(map: JMap, key: Ref): Ref {
  const value = map.get(checkCast(key, STRING.cls));
  return value instanceof JString ? value : null;
}

const properties = declare<JMap>('class java.util.Properties extends Hashtable<Object,Object>');
properties.add({
  'new()': () => new Properties(properties.cls),
  'String getProperty(Object)': property,
  'String getProperty(Object, Object)': (self, key, fallback) => property(self, key) ?? fallback,
  'Object setProperty(Object, Object)': (self, key, value) => self.put(key, value),
});

declare<TreeMap>('interface java.util.SortedMap<K,V> extends Map<K,V>').add({
  'K firstKey()': (self) => endKey(self, 0),
  'K lastKey()': (self) => endKey(self, -1),
  'Self headMap(K)': headOf,
  'Self tailMap(K)': tailOf,
  'Self subMap(K, K)': (self, from, to) => between(self, from, true, to, false),
});
const navigable = declare<TreeMap>('interface java.util.NavigableMap<K,V> extends SortedMap<K,V>').add({
  'Self headMap(K, boolean)': headOf,
  'Self tailMap(K, boolean)': tailOf,
  'Self subMap(K, boolean, K, boolean)': between,
  'Self descendingMap()': (self) => self.descending(),
  'NavigableSet<K> navigableKeySet()': sortedKeys,
  'NavigableSet<K> descendingKeySet()': (self) => sortedKeys(self.descending()),
});
for (const side of NEIGHBOURS)
  navigable.add({
    [`K ${side}Key(K)`]: (self: TreeMap, key: Ref) => neighbour(self, key, side)?.key,
    [`Map.Entry<K,V> ${side}Entry(K)`]: (self: TreeMap, key: Ref) => neighbour(self, key, side)?.readOnlyCopy(),
  });
for (const [name, capitalised, end] of ENDS)
  navigable.add({
    [`Map.Entry<K,V> ${name}Entry()`]: (self: TreeMap) => self.sorted.at(end)?.readOnlyCopy(),
    [`Map.Entry<K,V> poll${capitalised}Entry()`]: (self: TreeMap) => takeEnd(self, end)?.readOnlyCopy(),
  });
declare<TreeMap>('class java.util.TreeMap<K,V> extends NavigableMap<K,V>, Cloneable, Serializable').add({
  'Object clone()': (self) => new TreeMap(self.compare).putAll(self),
  'new()': () => new TreeMap(naturalOrder),
  'new(Comparator<K>?)': (order) => new TreeMap(order ?? naturalOrder),
  'new(Map<K,V>)': (other) => new TreeMap(naturalOrder).putAll(other),
  'new(SortedMap<K,V>)': (other) => new TreeMap((other as TreeMap).compare).putAll(other as TreeMap),
});
