import type { ValueType } from './values.ts';

const plain = (spelling: string) => ({ nullable: false, spelling });

export const ANY: ValueType = { kind: 'any', ...plain('any') };
export const BOOLEAN: ValueType = { kind: 'boolean', ...plain('boolean') };
export const INTEGER: ValueType = { kind: 'integer', bits: null, ...plain('integer') };
export const FLOAT: ValueType = { kind: 'float', bits: 64, ...plain('float') };
export const STRING: ValueType = { kind: 'string', ...plain('string') };
export const CHAR: ValueType = { kind: 'char', ...plain('character') };
export const BIGINT: ValueType = { ...INTEGER, spelling: 'bigint' };
export const DATE: ValueType = { kind: 'date', ...plain('date') };
/** Python's `date`, which has no time. */
export const DAY: ValueType = { kind: 'date', ...plain('day') };

export function listOf(element: ValueType): ValueType {
  return { kind: 'list', element, ...plain(`list of ${element.spelling}`) };
}

/** What a value of any type is drawn from. The more common stand several times. */
export const STAND_INS: readonly ValueType[] = [
  INTEGER,
  INTEGER,
  INTEGER,
  STRING,
  STRING,
  STRING,
  FLOAT,
  FLOAT,
  BOOLEAN,
  listOf(INTEGER),
];

const nestings: ValueType[] = [INTEGER, INTEGER];
/** An item of a list that is to be flattened. */
export const NESTED: ValueType = { kind: 'any', standIns: nestings, ...plain('integer or list') };
nestings.push(listOf(INTEGER), listOf(NESTED));

export function setOf(element: ValueType): ValueType {
  return { kind: 'set', element, ...plain(`set of ${element.spelling}`) };
}

export function tupleOf(places: readonly ValueType[]): ValueType {
  return { kind: 'list', element: ANY, places, ...plain(`(${places.map((place) => place.spelling).join(', ')})`) };
}

export function mapOf(key: ValueType, value: ValueType): ValueType {
  return { kind: 'map', key, value, ...plain(`map from ${key.spelling} to ${value.spelling}`) };
}

/** The names of properties that lead on through a linked list or a tree. */
export const LINKS = ['next', 'left', 'right'];

/** A property with no type holds another such record or null, as in a linked list or a tree. */
export function recordOf(given: readonly (readonly [string, ValueType | undefined])[]): ValueType {
  const spelling = `{ ${given.map(([name, type]) => `${name}: ${type?.spelling ?? 'another'}`).join(', ')} }`;
  const properties: [string, ValueType][] = [];
  const record: ValueType = { kind: 'map', key: STRING, value: ANY, properties, ...plain(spelling) };
  for (const [name, type] of given) properties.push([name, type ?? { ...record, nullable: true }]);
  return record;
}

export const isLink = (property: ValueType, record: ValueType) => property.spelling === record.spelling;

/** The type of the item at an index of a list or set. */
export function itemType(type: ValueType, index: number): ValueType {
  return type.kind === 'list' || type.kind === 'set' ? (type.places?.[index] ?? type.element) : ANY;
}

/** The type of the value at an index of a map's entries. */
export function entryType(type: ValueType, index: number): ValueType {
  return type.kind === 'map' ? (type.properties?.[index]?.[1] ?? type.value) : ANY;
}

/** Where any type will do, the one among its stand-ins that objects of this class have. Else the type itself. */
export function typeOfObject(type: ValueType, name: string): ValueType {
  if (type.kind !== 'any') return type;
  const choices = [...(type.standIns ?? []), ...(type.rarities ?? [])];
  return choices.find((choice) => choice.kind === 'object' && choice.classes.includes(name)) ?? type;
}
