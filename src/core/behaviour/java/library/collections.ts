import { arrayFrom, type JArray, newArray } from '../runtime/arrays.ts';
import type { Collection, Cursor } from '../runtime/collections/collection.ts';
import type { ListCursor } from '../runtime/collections/list.ts';
import { JSet, OwnSet } from '../runtime/collections/map-views.ts';
import { TreeMap } from '../runtime/collections/tree-map.ts';
import { allocate, spend } from '../runtime/machine.ts';
import { nonNull, type Ref, raise } from '../runtime/objects.ts';
import { streamOf } from '../runtime/streams.ts';
import { OBJECT } from '../types/classes.ts';
import { declare } from './table.ts';

/** A capacity costs memory on the JVM, and nothing else. */
export function checkCapacity(capacity: number, least = 0): number {
  if (capacity < least) raise('IllegalArgumentException');
  allocate(capacity >> 2);
  return capacity;
}

export const isSorted = (items: Collection): items is OwnSet & { map: TreeMap } =>
  items instanceof OwnSet && items.map instanceof TreeMap;

declare<Cursor>('interface java.util.Iterator<E>').add({
  'boolean hasNext()': (self) => self.hasNext(),
  'E next()': (self) => self.next(),
  'void remove()': (self) => self.remove(),
});
declare<ListCursor>('interface java.util.ListIterator<E> extends Iterator<E>').add({
  'boolean hasPrevious()': ({ index }) => index > 0,
  'E previous()': (self) => self.previous(),
  'int nextIndex()': ({ index }) => index,
  'int previousIndex()': ({ index }) => index - 1,
  'void set(E)': (self, item) => self.set(item),
  'void add(E)': (self, item) => self.add(item),
});
declare<Cursor>('interface java.util.Enumeration<E>').add({
  'boolean hasMoreElements()': (self) => self.hasNext(),
  'E nextElement()': (self) => self.next(),
});
declare('class java.util.AnyIterator<E> extends ListIterator<E>, Enumeration<E>');

declare<Collection>('interface java.lang.Iterable<T>').add({
  'Iterator<T> iterator()': (self) => self.cursor(),
  'void forEach(Consumer<T>)': (self, action) => {
    for (const item of self) action(item);
  },
});

export function intoArray(items: readonly unknown[], given: JArray): JArray {
  const array = given.items.length < items.length ? newArray(given.cls, items.length) : given;
  for (const [i, item] of items.entries()) array.items[i] = array.checkStore(item);
  if (array.items.length > items.length) array.items[items.length] = null;
  return array;
}

function removeAll(self: Collection, others: Collection): boolean {
  // A set goes through whichever of the two is smaller.
  if (self instanceof JSet && self.size > others.size)
    return others.toArray().filter((item) => self.remove(item)).length > 0;
  return self.removeIf((item) => others.contains(item as Ref));
}

declare<Collection>('interface java.util.Collection<E> extends Iterable<E>').add({
  'int size()': ({ size }) => size,
  'boolean isEmpty()': ({ size }) => size === 0,
  'boolean contains(Object)': (self, item) => self.contains(item),
  'boolean containsAll(Collection)': (self, others) => self.containsAll(others),
  'boolean add(E)': (self, item) => self.add(item),
  'boolean addAll(Collection<E>)': (self, others) => self.addAll(others.toArray()),
  'boolean remove(Object)': (self, item) => self.remove(item),
  'boolean removeAll(Collection)': removeAll,
  'boolean retainAll(Collection)': (self, others) => self.removeIf((item) => !others.contains(item as Ref)),
  'boolean removeIf(Predicate<E>)': (self, test) => self.removeIf(test),
  'void clear()': (self) => {
    spend(self.size >> 2);
    self.clear();
  },
  'Object[] toArray()': (self) => arrayFrom(OBJECT.cls.array, self.toArray()),
  '<T> T[] toArray(T[])': (self, given) => intoArray(self.toArray(), given),
  '<T> T[] toArray(IntFunction<T[]>)': (self, make) => intoArray(self.toArray(), nonNull(make(0) as JArray | null)),
  'Stream<E> stream()': (self) => streamOf(self, self.size),
});
declare('class java.util.AnyCollection<E> extends Collection<E>');
