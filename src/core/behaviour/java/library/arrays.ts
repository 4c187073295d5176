import { JArray, newArray } from '../runtime/arrays.ts';
import { boxer, comparePrimitives } from '../runtime/boxes.ts';
import { FixedList } from '../runtime/collections/fixed-lists.ts';
import { binarySearch, sortInPlace } from '../runtime/collections/sorting.ts';
import { exhaust, machine, scan, spend, unsupported } from '../runtime/machine.ts';
import type { Primitive } from '../runtime/numbers.ts';
import { areEqual, type Fn, hashInOrder, hashOf, naturalOrder, type Ref, raise, show } from '../runtime/objects.ts';
import { Stream } from '../runtime/streams.ts';
import { joinTexts } from '../runtime/strings.ts';
import { type JClass, libraryClass } from '../types/classes.ts';
import { PRIMITIVES, VOID } from '../types/primitives.ts';
import { STREAMED_TYPES } from './functions.ts';
import { copyItems } from './system.ts';
import { declare, spelledFor } from './table.ts';

function checkRange({ items }: JArray, from: number, to: number): void {
  if (from > to) raise('IllegalArgumentException');
  if (from < 0 || to > items.length) raise('ArrayIndexOutOfBoundsException');
}

function boxesOf({ component, items }: JArray): Ref[] {
  spend(items.length >> 1);
  return (
    component.kind === 'primitive' ? items.map((item) => boxer(component.raw)(item as Primitive)) : items
  ) as Ref[];
}

const orderOf = ({ component }: JArray): Fn<number> =>
  component.kind === 'primitive'
    ? (a, b) => comparePrimitives(component.raw, a as Primitive, b as Primitive)
    : naturalOrder;

function sort(array: JArray, from = 0, to = array.items.length, order: Fn<number> | null = null): void {
  checkRange(array, from, to);
  const { items } = array;
  if (to - from === items.length) sortInPlace(items, order ?? orderOf(array));
  else
    for (const [i, item] of sortInPlace(items.slice(from, to), order ?? orderOf(array)).entries())
      items[from + i] = item;
}

function search(array: JArray, from: number, to: number, key: unknown, order: Fn<number> | null = null): number {
  checkRange(array, from, to);
  const compare = order ?? orderOf(array);
  return binarySearch(from, to, (i) => compare(array.items[i], key));
}

function fill(array: JArray, from: number, to: number, value: unknown): void {
  checkRange(array, from, to);
  scan(to - from);
  if (to > from) array.items.fill(array.checkStore(value), from, to);
}

function copy(array: JArray, from: number, length: number): JArray {
  const made = newArray(array.cls, length);
  copyItems(array, from, made, 0, Math.min(array.items.length - from, length));
  return made;
}

function copyRange(array: JArray | null, from: number, to: number): JArray {
  if (((to - from) | 0) < 0) raise('IllegalArgumentException');
  return copy(array ?? raise('NullPointerException'), from, (to - from) | 0);
}

type Visit<Result> = (item: Ref) => Result;
const text = (array: JArray | null, part: Visit<string> = show) =>
  array ? `[${joinTexts(boxesOf(array), ', ', part)}]` : 'null';
const hash = (array: JArray | null, part: Visit<number> = hashOf) =>
  array ? hashInOrder(boxesOf(array).map(part), 1) : 0;

function haveEqualItems(a: JArray | null, b: JArray | null, same = areEqual): boolean {
  if (a === b || !a || !b || a.items.length !== b.items.length) return a === b;
  const others = boxesOf(b);
  return boxesOf(a).every((item, i) => same(item, others[i]));
}

/** An array may hold itself. */
function deeper<Result>(visit: () => Result): Result {
  if (--machine.depthLeft < 0) exhaust('depth');
  const result = visit();
  machine.depthLeft++;
  return result;
}

const deepText = (item: Ref): string => (item instanceof JArray ? deeper(() => text(item, deepText)) : show(item));
const deepHash = (item: Ref): number => (item instanceof JArray ? deeper(() => hash(item, deepHash)) : hashOf(item));
const deepEquals = (a: Ref, b: Ref): boolean =>
  a instanceof JArray && b instanceof JArray ? deeper(() => haveEqualItems(a, b, deepEquals)) : areEqual(a, b);

export function arrayStream(cls: JClass, array: JArray, from = 0, to = array.items.length): Stream {
  if (from < 0 || from > to || to > array.items.length) raise('ArrayIndexOutOfBoundsException');
  function* items() {
    for (let i = from; i < to; i++) yield array.items[i];
  }
  return new Stream(cls, items(), to - from);
}

function setAll(array: JArray, make: Fn): void {
  for (const i of array.items.keys()) array.items[i] = array.checkStore(make(i));
}

const arrays = declare('class java.util.Arrays').add({
  'static <T> List<T> asList(T...)': (array) => new FixedList(array.items),
  'static <T> void sort(T[], Comparator<T>?)': (array, order) => sort(array, undefined, undefined, order),
  'static <T> void sort(T[], int, int, Comparator<T>?)': sort,
  'static <T> int binarySearch(T[], T, Comparator<T>?)': (array, key, order) =>
    search(array, 0, array.items.length, key, order),
  'static <T> void setAll(T[], IntFunction<T>)': setAll,
  'static <T> Stream<T> stream(T[])': (array) => arrayStream(libraryClass('Stream'), array),
  'static <T> Stream<T> stream(T[], int, int)': (array, from, to) =>
    arrayStream(libraryClass('Stream'), array, from, to),
  'static String deepToString(Object[]?)': deepText,
  'static int deepHashCode(Object[]?)': deepHash,
  'static boolean deepEquals(Object[]?, Object[]?)': deepEquals,
  'static <T> T[] copyOf(T[]?, int)': copyOf,
  'static <T> T[] copyOfRange(T[]?, int, int)': copyRange,
});

function copyOf(array: JArray | null, length: number): JArray {
  if (!array && length < 0) unsupported('Arrays.copyOf on null and a negative length');
  return copy(array ?? raise('NullPointerException'), 0, length);
}

const primitives = [...PRIMITIVES.values()].filter((type) => type !== VOID);
for (const type of [...primitives, libraryClass('Object').raw])
  arrays.for<unknown>(type).add({
    'static void sort($[])': sort,
    'static void sort($[], int, int)': sort,
    'static int binarySearch($[], $)': (array, key) => search(array, 0, array.items.length, key),
    'static int binarySearch($[], int, int, $)': search,
    'static void fill($[], $)': (array, value) => fill(array, 0, array.items.length, value),
    'static void fill($[], int, int, $)': fill,
    'static boolean equals($[]?, $[]?)': haveEqualItems,
    'static int hashCode($[]?)': hash,
    'static String toString($[]?)': text,
  });
for (const type of primitives)
  arrays
    .for<unknown>(type)
    .add({ 'static $[] copyOf($[]?, int)': copyOf, 'static $[] copyOfRange($[]?, int, int)': copyRange });
for (const type of STREAMED_TYPES) {
  const cls = libraryClass(spelledFor(type, '$Stream'));
  arrays.for<unknown>(type).add({
    'static $Stream stream($[])': (array) => arrayStream(cls, array),
    'static $Stream stream($[], int, int)': (array, from, to) => arrayStream(cls, array, from, to),
  });
}
arrays.add({ 'static void setAll(int[], IntUnaryOperator)': setAll });
