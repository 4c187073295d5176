import type { Value } from '../../values.ts';
import { Instance } from '../compiler/instances.ts';
import { drained } from '../library/collection-helpers.ts';
import { Random } from '../library/random.ts';
import { JArray } from '../runtime/arrays.ts';
import { BigInteger } from '../runtime/big-integer.ts';
import { Box } from '../runtime/boxes.ts';
import { Calendar } from '../runtime/calendar.ts';
import { ClassObject } from '../runtime/class-objects.ts';
import { Collection, Cursor } from '../runtime/collections/collection.ts';
import { Entry, JMap } from '../runtime/collections/map.ts';
import { JSet } from '../runtime/collections/map-views.ts';
import { JDate } from '../runtime/dates.ts';
import { allocate, unsupported } from '../runtime/machine.ts';
import { type JObject, Lambda, Plain, type Ref, Throwable } from '../runtime/objects.ts';
import { Optional, Stream } from '../runtime/streams.ts';
import { Builder, JString } from '../runtime/strings.ts';
import { erasure, OBJECT, type Type } from '../types/classes.ts';
import { CHAR, isFloating, isNumeric, isPrimitive, unboxed, VOID } from '../types/primitives.ts';
import { contentTypes } from './value-types.ts';

const DEEPEST = 100;

const object = (type: string, ...fields: Value[]): Value => ({ kind: 'object', type, fields });

function ofPrimitive(value: unknown, type: Type): Value {
  if (type === CHAR) return { kind: 'char', code: value as number };
  if (type === VOID) return null;
  return typeof value === 'number' && !isFloating(type) ? BigInt(value) : (value as Value);
}

function ofContainer(container: JObject, type: Type, depth: number): Value | undefined {
  const [first, second] = contentTypes(type);
  const each = (items: readonly unknown[], of = first) => items.map((item) => valueFrom(item, of, depth));
  if (container instanceof JArray)
    return { kind: 'list', items: each(container.items, type.cls.component ? first : container.component.raw) };
  if (container instanceof JSet) return { kind: 'set', items: each(container.members()) };
  if (container instanceof Collection) return { kind: 'list', items: each(container.toArray()) };
  if (container instanceof Cursor) return { kind: 'list', items: each(drained(container)) };
  if (!(container instanceof JMap)) return undefined;
  return {
    kind: 'map',
    entries: container
      .members()
      .map(({ key, value }) => [valueFrom(key, first, depth), valueFrom(value, second, depth)]),
  };
}

function ofObject(value: JObject, type: Type, depth: number): Value {
  const { cls } = value;
  const inner = (of: Ref, at = 0) => valueFrom(of, type.args[at] ?? OBJECT, depth);
  if (value instanceof BigInteger) return value.value;
  if (value instanceof JDate) return { kind: 'date', time: value.time };
  if (value instanceof Calendar) return { kind: 'date', time: value.peekedTime };
  if (value instanceof ClassObject) return object(`${value.reflected.name}.class`);
  if (value instanceof Entry) return object('Map.entry', inner(value.key), inner(value.value, 1));
  if (value instanceof Optional) return object('Optional', inner(value.value));
  if (value instanceof Throwable) return object(cls.name, value.exactMessage(), inner(value.cause));
  if (value instanceof Random) return object(cls.name, value.seed);
  if (value instanceof Plain) return object(cls.name);
  if (value instanceof Lambda || value instanceof Stream) unsupported(`a ${cls.name} as a result`);
  if (!(value instanceof Instance)) return object(cls.name, value.show());
  if (value.constant) return object(`${cls.name || value.cls.parent?.name}.${value.constant.name}`);
  const types = value.cls.overrides?.fieldTypes ?? unsupported('the object that the method is called on');
  return object(
    cls.name || unsupported('an anonymous class as a result'),
    ...types.map((of, at) => valueFrom(value.fields[at], of, depth)),
  );
}

/** A Java value in the shared model. A number whose static type does not tell its class is tagged with it. */
export function valueFrom(value: unknown, type: Type, depth = 0): Value {
  allocate(1);
  if (isPrimitive(type)) return ofPrimitive(value, type);
  if (value === null) return null;
  if (value instanceof JString || value instanceof Builder) return value.show();
  if (value instanceof Box) {
    const plain = ofPrimitive(value.value, value.type);
    return isNumeric(value.type) && value.type !== CHAR && unboxed(erasure(type.cls).raw) !== value.type
      ? object(value.cls.name, plain)
      : plain;
  }
  if (depth >= DEEPEST) unsupported('a result that holds itself');
  return ofContainer(value as JObject, type, depth + 1) ?? ofObject(value as JObject, type, depth + 1);
}
