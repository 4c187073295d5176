import { noSuchElement } from '../runtime/collections/collection.ts';
import type { Entry } from '../runtime/collections/map.ts';
import type { Neighbour, TreeMap } from '../runtime/collections/tree-map.ts';
import { type Ref, raise } from '../runtime/objects.ts';

// What a TreeSet and a TreeMap both do.

export const NEIGHBOURS: readonly Neighbour[] = ['lower', 'floor', 'ceiling', 'higher'];
export const ENDS = [
  ['first', 'First', 0],
  ['last', 'Last', -1],
] as const;

export const neighbour = (map: TreeMap, key: Ref, side: Neighbour): Entry | undefined =>
  map.sorted[map.neighbourIndex(key, side)];
export const endKey = (map: TreeMap, end: number) => (map.sorted.at(end) ?? noSuchElement()).key;

export function takeEnd(map: TreeMap, end: number): Entry | undefined {
  const entry = map.sorted.at(end);
  return entry && map.remove(entry.key);
}

function boundIndex(map: TreeMap, key: Ref, skipsKey: boolean): number {
  map.compare(key, key);
  return map.neighbourIndex(key, skipsKey ? 'higher' : 'ceiling');
}

export const headOf = (map: TreeMap, to: Ref, isInclusive = false) => map.range(0, boundIndex(map, to, isInclusive));
export const tailOf = (map: TreeMap, from: Ref, isInclusive = true) =>
  map.range(boundIndex(map, from, !isInclusive), map.size);

export function between(map: TreeMap, from: Ref, holdsFrom: boolean, to: Ref, holdsTo: boolean): TreeMap {
  if (map.compare(from, to) > 0) raise('IllegalArgumentException');
  return map.range(boundIndex(map, from, !holdsFrom), boundIndex(map, to, holdsTo));
}
