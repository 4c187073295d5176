import { arrayFrom } from '../runtime/arrays.ts';
import { BigInteger } from '../runtime/big-integer.ts';
import { type Box, boxer } from '../runtime/boxes.ts';
import { type Fn, type JObject, Lambda, nonNull } from '../runtime/objects.ts';
import { type JString, newString } from '../runtime/strings.ts';
import { type Code, elementOf, erasure, libraryClass, OBJECT, STRING, type Type } from '../types/classes.ts';
import { functionalMethod } from '../types/generics.ts';
import { isPrimitive, unboxed } from '../types/primitives.ts';

// The tables work on plain JavaScript values: texts, numbers and functions. This file converts on the way in and out.

export type Unwrap = (value: unknown) => unknown;

const BIG_INTEGER = libraryClass('BigInteger');
const CHAR_SEQUENCE = libraryClass('CharSequence');
const unchanged: Unwrap = (value) => value;

function opener(type: Type): (object: never) => unknown {
  if (type.cls === STRING.cls) return ({ text }: JString) => text;
  if (type.cls === CHAR_SEQUENCE) return (object: JObject) => object.show();
  if (type.cls === BIG_INTEGER || isPrimitive(unboxed(type))) return ({ value }: Box) => value;
  return functionalMethod(type.cls) ? (object: JObject) => object.asFunction() : unchanged;
}

export function unwrapper(type: Type, isNullable: boolean): Unwrap {
  if (isPrimitive(type)) return unchanged;
  const open = opener(type) as Unwrap;
  return isNullable ? (value) => (value === null ? null : open(value)) : (value) => open(nonNull(value));
}

export const takesNull = ({ cls }: Type) => cls === OBJECT.cls || cls.kind === 'variable';

function wrapped(result: unknown, type: Type): unknown {
  switch (typeof result) {
    case 'undefined':
      return null;
    case 'string':
      return newString(result);
    case 'function':
      return new Lambda(type.cls, result as Fn);
    case 'object':
      if (!Array.isArray(result)) return result;
      return arrayFrom(
        erasure(type.cls),
        elementOf(type) === STRING ? result.map((text) => wrapped(text, STRING)) : result,
      );
    default:
      return type.cls === BIG_INTEGER ? new BigInteger(result as bigint) : boxer(unboxed(type))(result as number);
  }
}

/** Every operand is evaluated before any is checked for null, as on the JVM. */
function applying(run: Fn, operands: readonly Code[], unwraps: readonly Unwrap[]): Code {
  const [[a, b, c], [x, y, z]] = [operands, unwraps];
  if (operands.length === 1) return (frame) => run(x(a(frame)));
  if (operands.length === 2)
    return (frame) => {
      const first = a(frame);
      const second = b(frame);
      return run(x(first), y(second));
    };
  if (operands.length === 3)
    return (frame) => {
      const first = a(frame);
      const second = b(frame);
      const third = c(frame);
      return run(x(first), y(second), z(third));
    };
  return (frame) => run(...operands.map((operand) => operand(frame)).map((value, i) => unwraps[i](value)));
}

export function nativeCall(run: Fn, operands: readonly Code[], unwraps: readonly Unwrap[], returns: Type): Code {
  const call = applying(run, operands, unwraps);
  return isPrimitive(returns) ? call : (frame) => wrapped(call(frame), returns);
}

/** A method of String gives the very same object where it changes nothing. */
export function stringCall(run: Fn, operands: readonly Code[], [, ...unwraps]: readonly Unwrap[]): Code {
  const keeping: Fn = (self, ...args) => {
    const result = run((self as JString).text, ...args);
    return result === (self as JString).text ? self : result;
  };
  return nativeCall(keeping, operands, [nonNull, ...unwraps], STRING);
}
