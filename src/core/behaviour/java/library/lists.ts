import { arrayFrom } from '../runtime/arrays.ts';
import { type ArrayList, newList } from '../runtime/collections/array-list.ts';
import { ArrayCursor, type Collection, noSuchElement } from '../runtime/collections/collection.ts';
import { ImmutableList } from '../runtime/collections/fixed-lists.ts';
import { ARRAY_DEQUE, type List } from '../runtime/collections/list.ts';
import { PriorityQueue } from '../runtime/collections/priority-queue.ts';
import { unsupported } from '../runtime/machine.ts';
import { type Fn, naturalOrder, nonNull, type Ref, raise } from '../runtime/objects.ts';
import { OBJECT } from '../types/classes.ts';
import { checkCapacity, isSorted } from './collections.ts';
import { copyItems } from './system.ts';
import { declare } from './table.ts';

const first = (list: List) => (list.size > 0 ? list.get(0) : undefined);
const last = (list: List) => (list.size > 0 ? list.get(list.size - 1) : undefined);
const takeFirst = (list: List) => (list.size > 0 ? list.removeAt(0) : undefined);
const takeLast = (list: List) => (list.size > 0 ? list.removeAt(list.size - 1) : undefined);
const required =
  <Self>(find: (self: Self) => Ref | undefined) =>
  (self: Self) => {
    const item = find(self);
    return item === undefined ? noSuchElement() : item;
  };

function addFirst(list: List, item: Ref): boolean {
  list.insert(0, item);
  return true;
}

function insertAll(list: List, index: number, others: Collection | null): boolean {
  list.checkWritable();
  list.checkIndex(index, list.size + 1);
  const items = nonNull(others).toArray();
  for (const [i, item] of items.entries()) list.insert(index + i, item);
  return items.length > 0;
}

const ENDS = {
  'E getFirst()': required(first),
  'E getLast()': required(last),
  'E removeFirst()': required(takeFirst),
  'E removeLast()': required(takeLast),
  'void addFirst(E)': addFirst,
  'void addLast(E)': (self: List, item: Ref) => self.add(item),
};

declare<List>('interface java.util.List<E> extends Collection<E>')
  .add(ENDS)
  .add({
    'static <T> List<T> of(T...)': ({ items }) => new ImmutableList(items),
    'static <T> List<T> copyOf(Collection<T>)': (items) => new ImmutableList(items.toArray()),
    'E get(int)': (self, index) => self.get(index),
    'E set(int, E)': (self, index, item) => self.set(index, item),
    'void add(int, E)': (self, index, item) => self.insert(index, item),
    'boolean addAll(int, Collection<E>?)': insertAll,
    'E remove(int)': (self, index) => self.removeAt(index),
    'int indexOf(Object)': (self, item) => self.indexOf(item),
    'int lastIndexOf(Object)': (self, item) => self.indexOf(item, self.size - 1, -1),
    'List<E> subList(int, int)': (self, from, to) => self.subList(from, to),
    'ListIterator<E> listIterator()': (self) => self.cursor(),
    'ListIterator<E> listIterator(int)': (self, start) => self.cursor(start),
    'void sort(Comparator<E>?)': (self, order) => self.sort(order ?? naturalOrder),
    'void replaceAll(UnaryOperator<E>)': (self, change) =>
      self.replaceAll(self.toArray().map((item) => change(item) as Ref)),
  });
declare('class java.util.AnyList<E> extends List<E>, RandomAccess');

const head = (queue: Collection) => (queue instanceof PriorityQueue ? queue.items[0] : first(queue as List));
const takeHead = (queue: Collection) => (queue.size > 0 ? (queue as List).removeAt(0) : undefined);

declare<Collection>('interface java.util.Queue<E> extends Collection<E>').add({
  'boolean offer(E)': (self, item) => self.add(item),
  'E peek()': head,
  'E element()': required(head),
  'E poll()': takeHead,
  'E remove()': required(takeHead),
});
declare<List>('interface java.util.Deque<E> extends Queue<E>')
  .add(ENDS)
  .add({
    'void push(E)': addFirst,
    'E pop()': required(takeFirst),
    'boolean offerFirst(E)': addFirst,
    'boolean offerLast(E)': (self, item) => self.add(item),
    'E peekFirst()': first,
    'E peekLast()': last,
    'E pollFirst()': takeFirst,
    'E pollLast()': takeLast,
    'Iterator<E> descendingIterator()': (self) =>
      Object.assign(new ArrayCursor(self.toArray().reverse()), {
        remove: () => unsupported('removing through a descending iterator'),
      }),
  });

function declareList(name: string, parents: string) {
  const table = declare<ArrayList>(`class java.util.${name}<E> extends ${parents}, Cloneable, Serializable`);
  const { cls } = table;
  const isDeque = cls === ARRAY_DEQUE;
  return table.add({
    'new()': () => newList([], cls),
    'new(int)': (capacity) => {
      checkCapacity(isDeque ? Math.max(0, capacity) : capacity);
      return newList([], cls);
    },
    'new(Collection<E>)': (items) => newList(isDeque ? items.toArray().map(nonNull) : items.toArray(), cls),
    [`${isDeque ? 'Self' : 'Object'} clone()` as 'Object clone()']: (self: ArrayList) =>
      newList(self.toArray(), self.cls),
    'void trimToSize()': () => undefined,
    'void ensureCapacity(int)': (_, capacity) => checkCapacity(Math.max(0, capacity)),
  });
}

declareList('ArrayList', 'List<E>, RandomAccess');
declareList('LinkedList', 'List<E>, Deque<E>');
declareList('ArrayDeque', 'Deque<E>');
declareList('Vector', 'List<E>, RandomAccess').add({
  'void addElement(E)': (self, item) => self.add(item),
  'E elementAt(int)': (self, index) => self.get(index),
  'E firstElement()': required(first),
  'E lastElement()': required(last),
  'void setElementAt(E, int)': (self, item, index) => self.set(index, item),
  'void insertElementAt(E, int)': (self, item, index) => self.insert(index, item),
  'void removeElementAt(int)': (self, index) => self.removeAt(index),
  'boolean removeElement(Object)': (self, item) => self.remove(item),
  'void removeAllElements()': (self) => self.clear(),
  'Enumeration<E> elements()': ({ items }) => new ArrayCursor(items),
  'void copyInto(Object[])': (self, target) =>
    copyItems(arrayFrom(OBJECT.cls.array, self.items), 0, target, 0, self.size),
});

const filled = (stack: List) => (stack.size > 0 ? stack : raise('EmptyStackException', null));

declareList('Stack', 'Vector<E>').add({
  'E push(E)': (self, item) => self.add(item) && item,
  'E pop()': (self) => takeLast(filled(self)),
  'E peek()': (self) => last(filled(self)),
  'boolean empty()': ({ size }) => size === 0,
  'int search(Object)': (self, item) => {
    const index = self.indexOf(item, self.size - 1, -1);
    return index < 0 ? -1 : self.size - index;
  },
});

function newQueue(capacity: number, order: Fn<number> | null = null): PriorityQueue {
  checkCapacity(capacity, 1);
  return new PriorityQueue(order ?? naturalOrder);
}

declare('class java.util.PriorityQueue<E> extends Queue<E>, Serializable').add({
  'new()': () => newQueue(1),
  'new(int)': newQueue,
  'new(Comparator<E>?)': (order) => newQueue(1, order),
  'new(int, Comparator<E>?)': newQueue,
  'new(Collection<E>)': (items) => {
    const order = items instanceof PriorityQueue ? items.compare : isSorted(items) ? items.map.compare : naturalOrder;
    return new PriorityQueue(order, items.toArray().map(nonNull));
  },
});
