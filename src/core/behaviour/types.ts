import type { ValueType } from './values.ts';

const plain = (spelling: string) => ({ nullable: false, spelling });

export const ANY: ValueType = { kind: 'any', ...plain('any') };
export const BOOLEAN: ValueType = { kind: 'boolean', ...plain('boolean') };
export const INTEGER: ValueType = { kind: 'integer', bits: null, ...plain('integer') };
export const FLOAT: ValueType = { kind: 'float', bits: 64, ...plain('float') };
export const STRING: ValueType = { kind: 'string', ...plain('string') };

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

export function setOf(element: ValueType): ValueType {
  return { kind: 'set', element, ...plain(`set of ${element.spelling}`) };
}

export function tupleOf(places: readonly ValueType[]): ValueType {
  return { kind: 'list', element: ANY, places, ...plain(`(${places.map((place) => place.spelling).join(', ')})`) };
}

export function mapOf(key: ValueType, value: ValueType): ValueType {
  return { kind: 'map', key, value, ...plain(`map from ${key.spelling} to ${value.spelling}`) };
}

export function recordOf(properties: readonly (readonly [string, ValueType])[]): ValueType {
  const spelling = `{ ${properties.map(([name, type]) => `${name}: ${type.spelling}`).join(', ')} }`;
  return { kind: 'map', key: STRING, value: ANY, properties, ...plain(spelling) };
}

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
