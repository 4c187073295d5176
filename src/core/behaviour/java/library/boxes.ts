import { Box, comparePrimitives, hashPrimitive, textMaker } from '../runtime/boxes.ts';
import { classObject } from '../runtime/class-objects.ts';
import type { Primitive } from '../runtime/numbers.ts';
import type { Type } from '../types/classes.ts';
import { boxed } from '../types/primitives.ts';
import { declare } from './table.ts';

/** Declares the class that boxes a primitive type, with the members that all of them have. */
export function declareBox<Value extends Primitive>(type: Type, parent: string) {
  const { cls } = boxed(type);
  return declare<Value>(`class java.lang.${cls.name} extends ${parent}, Comparable<${cls.name}>`)
    .for<Value>(type)
    .add({
      'new($)': (value) => new Box(cls, type, value),
      'static Class<$$> TYPE': classObject(type.cls),
      'static $$ valueOf($)': (value) => value,
      'static String toString($)': (value) => textMaker(type)(value as never),
      'static int hashCode($)': (value) => hashPrimitive(type, value),
      'static int compare($, $)': (a, b) => comparePrimitives(type, a, b),
    })
    .add({ [`${type.cls.name} ${type.cls.name}Value()`]: (value: Value) => value });
}
