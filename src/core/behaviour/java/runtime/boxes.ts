import type { JClass, Type } from '../types/classes.ts';
import {
  BOOLEAN,
  BYTE,
  boxed,
  CHAR,
  DOUBLE,
  FLOAT,
  isPrimitive,
  LONG,
  PRIMITIVES,
  SHORT,
} from '../types/primitives.ts';
import { floatText } from './float-text.ts';
import { compareNumbers, doubleToBits, floatToBits, hashLong, type Primitive } from './numbers.ts';
import { JObject, peerOf, type Ref, show } from './objects.ts';

/** An Integer, a Double or another boxed primitive. */
export class Box<T extends Primitive = Primitive> extends JObject {
  constructor(
    readonly cls: JClass,
    readonly type: Type,
    readonly value: T,
  ) {
    super();
  }

  override equals(other: Ref): boolean {
    return other instanceof Box && other.cls === this.cls && Object.is(other.value, this.value);
  }

  override hash(): number {
    return hashPrimitive(this.type, this.value);
  }

  override show(): string {
    return textMaker(this.type)(this.value as never);
  }

  override compareTo(other: Ref): number {
    return comparePrimitives(this.type, this.value, peerOf<Box>(this, other).value);
  }
}

export function hashPrimitive(type: Type, value: Primitive): number {
  if (typeof value === 'boolean') return value ? 1231 : 1237;
  if (typeof value === 'bigint') return hashLong(value);
  if (type === DOUBLE) return hashLong(doubleToBits(value));
  return type === FLOAT ? floatToBits(value) : value;
}

export function comparePrimitives(type: Type, a: Primitive, b: Primitive): number {
  return type === BYTE || type === SHORT || type === CHAR ? Number(a) - Number(b) : compareNumbers(a, b);
}

const doubleText = (value: number) => floatText(value, 64);
const singleText = (value: number) => floatText(value, 32);

/** String conversion (JLS 5.1.11) of values of a static type. */
export function textMaker(type: Type): (value: never) => string {
  if (type === CHAR) return String.fromCharCode;
  if (type === DOUBLE) return doubleText;
  if (type === FLOAT) return singleText;
  return isPrimitive(type) ? String : show;
}

type Boxer = (value: Primitive) => Box;

function makeBoxer(type: Type): Boxer {
  const { cls } = boxed(type);
  if (type === DOUBLE || type === FLOAT) return (value) => new Box(cls, type, value);
  const cache: Box[] = new Array(256);
  return (value) => {
    const place = Number(value) + 128;
    if (place < 0 || place > 255) return new Box(cls, type, value);
    cache[place] ??= new Box(cls, type, value);
    return cache[place];
  };
}

const BOXERS = new Map([...PRIMITIVES.values()].map((type) => [type, makeBoxer(type)]));

/** `valueOf` for a primitive type, with the JVM's cache of -128 to 127. */
export const boxer = (type: Type) => BOXERS.get(type) as Boxer;

export const boxBoolean = boxer(BOOLEAN);
export const boxLong = boxer(LONG);
export const boxDouble = boxer(DOUBLE);
