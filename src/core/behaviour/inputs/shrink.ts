import { distinct } from '../hash.ts';
import { entryType, isLink, itemType, typeOfObject } from '../types.ts';
import type { Input, Value, ValueType } from '../values.ts';

const SIMPLE_LETTERS = 'ab0A ';
const DAY = 86_400_000;
const SIMPLE_TIME = Date.UTC(2000, 0, 1);

function sizeOfNumber(value: number): number {
  if (!Number.isFinite(value)) return 40;
  const digits = Number.isInteger(value) ? 0 : String(value).length;
  return Math.min(Math.log2(1 + Math.abs(value)), 70) + digits + (value < 0 || Object.is(value, -0) ? 0.5 : 0);
}

function sizeOfLetter(code: number): number {
  const simple = SIMPLE_LETTERS.indexOf(String.fromCharCode(code));
  return simple >= 0 ? simple / 10 : code > 32 && code < 127 ? 1 : 2;
}

/** Smaller inputs are easier to read. */
export function sizeOf(values: readonly Value[]): number {
  let size = 0;
  for (const value of values) {
    size += 2;
    if (typeof value === 'bigint' || typeof value === 'number') size += sizeOfNumber(Number(value));
    else if (typeof value === 'boolean') size += 8 + Number(value);
    else if (typeof value === 'string') for (const letter of value) size += 3 + sizeOfLetter(letter.charCodeAt(0));
    else if (value === null) continue;
    else if (value.kind === 'char') size += sizeOfLetter(value.code);
    else if (value.kind === 'date') size += sizeOfNumber(value.time - SIMPLE_TIME) / 4 + (value.time % DAY ? 5 : 0);
    else
      size += sizeOf(
        value.kind === 'map' ? value.entries.flat() : value.kind === 'object' ? value.fields : value.items,
      );
  }
  return size;
}

/** The items less one run of them, longest runs first: delta debugging (Zeller and Hildebrandt, TSE 2002). */
function* shorter<T>(items: readonly T[]): Generator<T[]> {
  for (let run = items.length; run > 0; run = run > 2 ? Math.ceil(run / 2) : run - 1)
    for (let start = 0; start < items.length; start += run) yield items.toSpliced(start, run);
}

function* withOneSimpler<T>(items: readonly T[], simplify: (item: T, at: number) => Iterable<T>): Generator<T[]> {
  for (const [at, item] of items.entries()) for (const other of simplify(item, at)) yield items.with(at, other);
}

function* simplerIntegers(value: bigint): Generator<bigint> {
  yield* [0n, 1n, -1n, 2n];
  if (value < 0n) yield -value - 1n;
  for (let cut = value / 2n; cut !== 0n; cut /= 2n) yield value - cut;
}

function* simpler(value: Value, type: ValueType): Generator<Value> {
  if (type.choices) return;
  if (type.kind === 'any' && type.bound && value !== null) yield 0n;
  if (value === true) yield false;
  else if (typeof value === 'bigint') yield* simplerIntegers(value);
  else if (typeof value === 'number') {
    const rounded = [Math.trunc(value), Math.trunc(value / 2), ...[1, 2, 4].map((n) => Number(value.toPrecision(n)))];
    const isSingle = type.kind === 'float' && type.bits === 32;
    yield* [0, 1, -1, 2, 0.5, -value, ...rounded].map((number) => (isSingle ? Math.fround(number) : number));
  } else if (typeof value === 'string') {
    for (const letters of shorter([...value])) yield letters.join('');
    for (const letter of new Set(value)) for (const simple of SIMPLE_LETTERS) yield value.replaceAll(letter, simple);
  } else if (value === null || value === false) return;
  else if (value.kind === 'char')
    for (const simple of SIMPLE_LETTERS) yield { kind: 'char', code: simple.charCodeAt(0) };
  else if (value.kind === 'date')
    for (const time of [SIMPLE_TIME, SIMPLE_TIME + DAY, value.time - (value.time % DAY)]) yield { kind: 'date', time };
  else if (value.kind === 'map') {
    if (type.kind === 'map' && !type.properties)
      for (const entries of shorter(value.entries)) yield { kind: 'map', entries };
    for (const [at, [, of]] of value.entries.entries())
      if (type.kind === 'map' && type.properties && isLink(entryType(type, at), type) && (of || type.nullable))
        yield of;
    for (const [at, [key, of]] of value.entries.entries())
      for (const other of simpler(of, entryType(type, at)))
        yield { kind: 'map', entries: value.entries.with(at, [key, other]) };
  } else if (value.kind === 'object') {
    const own = typeOfObject(type, value.type);
    const types = own.kind === 'object' ? own.fields() : [];
    for (const fields of withOneSimpler(value.fields, (field, at) => (types[at] ? simpler(field, types[at]) : [])))
      yield { ...value, fields };
  } else {
    const { kind } = value;
    if (!(type.kind === 'list' && type.places)) for (const items of shorter(value.items)) yield { kind, items };
    for (const items of withOneSimpler(value.items, (item, at) => simpler(item, itemType(type, at))))
      yield { kind, items: kind === 'set' ? distinct(items, (item) => item) : items };
  }
}

/** All arguments cut at one end together, for functions that want them of one length. */
function* cutTogether(input: Input, types: readonly ValueType[]): Generator<Input> {
  for (const range of [[0, -1], [1]])
    yield input.map((value, at) => {
      const type = types[at];
      if (typeof value === 'string' && !type.choices) return [...value].slice(...range).join('');
      const isList = typeof value === 'object' && value?.kind === 'list' && type.kind === 'list' && !type.places;
      return isList ? { kind: 'list', items: value.items.slice(...range) } : value;
    });
}

/** Inputs that are smaller than the given one, the boldest cuts first. */
export function* smallerInputs(input: Input, types: readonly ValueType[]): Generator<Input> {
  const size = sizeOf(input);
  for (const [at, value] of input.entries()) {
    // Equal or aliased arguments often have to stay so.
    const isRepeated = value !== null && input.lastIndexOf(value) > at;
    const isShared = (index: number) => input[index] === value && types[index].spelling === types[at].spelling;
    for (const other of simpler(value, types[at])) {
      if (sizeOf([other]) >= sizeOf([value])) continue;
      if (isRepeated) yield input.map((old, index) => (isShared(index) ? other : old));
      yield input.with(at, other);
    }
  }
  for (const cut of cutTogether(input, types)) if (sizeOf(cut) < size) yield cut;
}
