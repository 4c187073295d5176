import { hashValue } from './hash.ts';
import { isTagged, type Value } from './values.ts';

/** `close` values differ only in the last digits of their decimals, or in the sign of a zero. */
export const Likeness = { different: 0, close: 1, same: 2 } as const;

const DOUBLE_TOLERANCE = 1e-9;
const SINGLE_TOLERANCE = 1e-5;

/** What is left of a number once rounding is set aside, for hashing. */
export function roughly(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(4));
}

function ofNumbers(a: number | bigint, b: number | bigint): number {
  if (typeof a === 'bigint' && typeof b === 'bigint') return Likeness.different;
  const [x, y] = [Number(a), Number(b)];
  if (typeof a === typeof b ? Object.is(x, y) : x === y) return Likeness.same;
  const isSingle = !Number.isInteger(x - y) && (Math.fround(x) === x || Math.fround(y) === y);
  const gap = Math.abs(x - y);
  const allowed = (isSingle ? SINGLE_TOLERANCE : DOUBLE_TOLERANCE) * Math.max(Math.abs(x), Math.abs(y));
  return Number.isFinite(gap) && gap <= allowed ? Likeness.close : Likeness.different;
}

export function likenessOfAll(a: readonly Value[], b: readonly Value[], acrossLanguages: boolean): number {
  let least: number = a.length === b.length ? Likeness.same : Likeness.different;
  for (let index = 0; least !== Likeness.different && index < a.length; index++)
    least = Math.min(least, likeness(a[index], b[index], acrossLanguages));
  return least;
}

function inHashOrder<T>(items: readonly T[], keyOf: (item: T) => Value): T[] {
  const keyed = items.map((item) => ({ item, hash: hashValue(keyOf(item), roughly) }));
  return keyed.sort((a, b) => a.hash - b.hash).map(({ item }) => item);
}

/** Drops distinctions that only one of two languages can make. */
export function neutral(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (value.kind === 'char') return String.fromCharCode(value.code);
  if (value.kind === 'map')
    // The keys of a JavaScript object are always strings.
    return { kind: 'map', entries: value.entries.map(([key, of]) => [typeof key === 'bigint' ? `${key}` : key, of]) };
  const isWrapper = value.kind === 'object' && /^(undefined|Optional)$/.test(value.type);
  return isWrapper || isTagged(value) ? neutral(value.fields[0] ?? null) : value;
}

/** Numbers compare by value, whatever their types; sets and maps compare in any order. */
export function likeness(first: Value, second: Value, acrossLanguages: boolean): number {
  if (first === second && first !== 0) return Likeness.same;
  const a = acrossLanguages ? neutral(first) : first;
  const b = acrossLanguages ? neutral(second) : second;
  if (Object.is(a, b)) return Likeness.same;
  if (isTagged(a) !== isTagged(b)) return likeness(isTagged(a) ? a.fields[0] : a, isTagged(b) ? b.fields[0] : b, false);
  if ((typeof a === 'number' || typeof a === 'bigint') && (typeof b === 'number' || typeof b === 'bigint'))
    return ofNumbers(a, b);
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Likeness.different;
  const all = (x: readonly Value[], y: readonly Value[]) => likenessOfAll(x, y, acrossLanguages);
  if (a.kind === 'list' && b.kind === 'list') return all(a.items, b.items);
  if (a.kind === 'char' && b.kind === 'char') return a.code === b.code ? Likeness.same : Likeness.different;
  if (a.kind === 'date' && b.kind === 'date') return a.time === b.time ? Likeness.same : Likeness.different;
  if (a.kind === 'object' && b.kind === 'object' && a.type === b.type) return all(a.fields, b.fields);
  if (a.kind === 'set' && b.kind === 'set') {
    const [x, y] = [a, b].map(({ items }) => inHashOrder(items, (item) => item));
    return all(x, y);
  }
  if (a.kind === 'map' && b.kind === 'map') {
    const [x, y] = [a, b].map(({ entries }) => inHashOrder(entries, ([key]) => key).flat());
    return all(x, y);
  }
  return Likeness.different;
}
