import { spend } from '../machine.ts';
import type { Fn } from '../objects.ts';

/** Under this length the JDK merges nothing. */
const SHORTEST_MERGE = 32;

/** The length of the ordered run at the start. A strictly falling one is turned round. */
function leadingRun<T>(items: T[], compare: Fn<number>): number {
  const falls = (i: number) => compare(items[i], items[i - 1]) < 0;
  const isFalling = falls(1);
  let length = 2;
  while (length < items.length && falls(length) === isFalling) length++;
  if (isFalling) items.splice(0, length, ...items.slice(0, length).reverse());
  return length;
}

/**
 * Peters' TimSort (listsort.txt, 2002). Short lists are compared in just the JDK's order, so that a comparator that
 * throws or contradicts itself gives the same result.
 */
export function sortInPlace<T>(items: T[], compare: Fn<number>): T[] {
  if (items.length < 2) return items;
  spend(Math.ceil(items.length * Math.log2(items.length)));
  if (items.length >= SHORTEST_MERGE) return items.sort(compare);
  for (let next = leadingRun(items, compare); next < items.length; next++) {
    const item = items[next];
    let [low, high] = [0, next];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let i = next; i > low; i--) items[i] = items[i - 1];
    items[low] = item;
  }
  return items;
}

/** The index at which `order` is zero, or else minus one minus the place to insert. It probes as the JDK does. */
export function binarySearch(from: number, to: number, order: (index: number) => number): number {
  let [low, high] = [from, to - 1];
  while (low <= high) {
    spend(1);
    const middle = (low + high) >>> 1;
    const sign = order(middle);
    if (sign === 0) return middle;
    if (sign < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}

/** The first of the greatest items, or undefined where there is none. */
export function greatest<T>(items: Iterable<T>, beats: (next: T, best: T) => boolean): T | undefined {
  let best: T | undefined;
  for (const item of items) if (best === undefined || beats(item, best)) best = item;
  return best;
}
