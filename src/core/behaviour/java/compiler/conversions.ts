import { type Box, boxer, textMaker } from '../runtime/boxes.ts';
import { convertNumber, numericConversion, type Primitive } from '../runtime/numbers.ts';
import { checkCast, nonNull, type Ref } from '../runtime/objects.ts';
import { type Code, erasure, OBJECT, spell, type Type } from '../types/classes.ts';
import { BYTE, boxed, CHAR, INT, isNumeric, isPrimitive, SHORT, unboxed, VOID, widens } from '../types/primitives.ts';
import { constantOf, type Expr } from './scope.ts';
import { cannotRun } from './syntax.ts';

export function mismatch(from: Type, to: Type): never {
  return cannotRun(`${spell(from)} where ${spell(to)} is needed`);
}

export function convertPrimitive(value: Expr, type: Type): Expr {
  if (value.type === type) return value;
  if (!isNumeric(value.type) || !isNumeric(type)) mismatch(value.type, type);
  if (value.constant !== undefined) {
    return constantOf(type, convertNumber(value.constant as Primitive, value.type, type));
  }
  const convert = numericConversion(value.type, type);
  const code = value.code as Code<never>;
  return convert ? { type, code: (frame) => convert(code(frame)) } : { ...value, type };
}

/** Leaves any other value as it is. */
export function unbox(value: Expr): Expr {
  const type = unboxed(value.type);
  if (type === value.type) return value;
  const code = value.code as Code<Box | null>;
  const { cls } = boxed(type);
  return { type, code: (frame) => nonNull(checkCast(code(frame), cls)).value };
}

export function box(value: Expr): Expr {
  if (!isPrimitive(value.type)) return value;
  if (value.type === VOID) mismatch(VOID, OBJECT);
  const make = boxer(value.type);
  const code = value.code as Code<Primitive>;
  return { type: boxed(value.type), code: (frame) => make(code(frame)) };
}

function checked(value: Expr, type: Type): Expr {
  const cls = erasure(type.cls);
  const code = value.code as Code<Ref>;
  return { type, code: cls === OBJECT.cls ? code : (frame) => checkCast(code(frame), cls) };
}

export const verified = (value: Expr) => (value.isErased ? checked(value, value.type) : value);

export const isSubtype = (from: Type, to: Type) =>
  from.cls.isSubclassOf(erasure(to.cls)) || erasure(from.cls).isSubclassOf(erasure(to.cls));

/** JLS 5.3, without boxing. */
export function fitsStrictly(from: Type, to: Type): boolean {
  return isPrimitive(from) || isPrimitive(to) ? widens(from, to) : isSubtype(from, to);
}

export function fitsLoosely(from: Type, to: Type): boolean {
  return from !== VOID && (isPrimitive(to) ? widens(unboxed(from), to) : isSubtype(boxed(from), to));
}

/** An int constant may stand for a narrower type that holds its value. */
export function isNarrowable({ constant, type }: Expr, to: Type): boolean {
  if (constant === undefined || !widens(type, INT) || ![BYTE, SHORT, CHAR].includes(to)) return false;
  return convertNumber(constant as number, INT, to) === constant;
}

/** Assignment conversion, JLS 5.2. */
export function coerce(value: Expr, type: Type): Expr {
  if (isNarrowable(value, unboxed(type))) {
    const narrowed = constantOf(unboxed(type), value.constant);
    return isPrimitive(type) ? narrowed : box(narrowed);
  }
  if (!fitsLoosely(value.type, type)) mismatch(value.type, type);
  if (isPrimitive(type)) return convertPrimitive(unbox(value), type);
  if (value.isErased) return checked(value, type);
  return value.type === type ? value : { type, code: box(value).code };
}

/** Casting conversion, JLS 5.5. */
export function cast(value: Expr, type: Type): Expr {
  if (!isPrimitive(type)) return fitsLoosely(value.type, type) ? coerce(value, type) : checked(box(value), type);
  const isUnboxable = isPrimitive(unboxed(value.type));
  return convertPrimitive(unbox(isUnboxable ? value : { type: boxed(type), code: value.code }), type);
}

export function asText(value: Expr): Code<string> {
  if (value.type === VOID) mismatch(VOID, OBJECT);
  const text = textMaker(value.type);
  const code = value.code as Code<never>;
  return (frame) => text(code(frame));
}
