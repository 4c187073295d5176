import { erasure, JClass, libraryClass, type Type } from './classes.ts';

const primitive = (name: string) => new JClass(name, 'primitive').raw;

export const VOID = primitive('void');
export const BOOLEAN = primitive('boolean');
export const BYTE = primitive('byte');
export const SHORT = primitive('short');
export const CHAR = primitive('char');
export const INT = primitive('int');
export const LONG = primitive('long');
export const FLOAT = primitive('float');
export const DOUBLE = primitive('double');

const BOXES = new Map([
  [VOID, libraryClass('Void').raw],
  [BOOLEAN, libraryClass('Boolean').raw],
  [BYTE, libraryClass('Byte').raw],
  [SHORT, libraryClass('Short').raw],
  [CHAR, libraryClass('Character').raw],
  [INT, libraryClass('Integer').raw],
  [LONG, libraryClass('Long').raw],
  [FLOAT, libraryClass('Float').raw],
  [DOUBLE, libraryClass('Double').raw],
]);
const UNBOXED = new Map([...BOXES].map(([type, box]) => [box.cls, type]));
const WIDENING_ORDER = [BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE];

export const PRIMITIVES = new Map([...BOXES.keys()].map((type) => [type.cls.name, type]));

export const isPrimitive = (type: Type) => type.cls.kind === 'primitive';
export const isNumeric = (type: Type) => WIDENING_ORDER.includes(type);
export const isFloating = (type: Type) => type === FLOAT || type === DOUBLE;
export const isIntegral = (type: Type) => isNumeric(type) && !isFloating(type);

/** Each of these two leaves any other type as it is. */
export const boxed = (type: Type) => BOXES.get(type) ?? type;
export const unboxed = (type: Type) => UNBOXED.get(erasure(type.cls)) ?? type;

/** JLS 5.1.2, with the identity. */
export function widens(from: Type, to: Type): boolean {
  if (from === to) return true;
  return isNumeric(from) && to !== CHAR && WIDENING_ORDER.indexOf(from) < WIDENING_ORDER.indexOf(to);
}

/** Numeric promotion, JLS 5.6. */
export const promoted = (...types: Type[]) => [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;

export function defaultValue(cls: JClass): unknown {
  if (cls.kind !== 'primitive') return null;
  if (cls === BOOLEAN.cls) return false;
  return cls === LONG.cls ? 0n : 0;
}
