import type { Value } from '../../values.ts';
import { readType } from '../library/type-spellings.ts';
import { JArray } from '../runtime/arrays.ts';
import { BigInteger } from '../runtime/big-integer.ts';
import { boxer } from '../runtime/boxes.ts';
import { Calendar } from '../runtime/calendar.ts';
import type { Collection } from '../runtime/collections/collection.ts';
import type { JMap } from '../runtime/collections/map.ts';
import { JDate } from '../runtime/dates.ts';
import { unsupported } from '../runtime/machine.ts';
import type { Primitive } from '../runtime/numbers.ts';
import type { JObject, Ref } from '../runtime/objects.ts';
import { Builder, JString } from '../runtime/strings.ts';
import {
  CONSTRUCTOR,
  type Code,
  erasure,
  type JClass,
  libraryClass,
  type Method,
  STRING,
  type Type,
} from '../types/classes.ts';
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, isPrimitive, LONG, unboxed } from '../types/primitives.ts';
import { DEFAULT_CONTAINERS, implementationOf } from './implementations.ts';
import type { Maker } from './makers.ts';
import { STAND_INS, TAGS } from './stand-ins.ts';
import { contentTypes, isA } from './value-types.ts';

type Compound<Kind> = Extract<Value, { kind: Kind }>;
type Build = (value: Value) => unknown;

const TAGGED_TYPES = new Map([...TAGS].map(([tag, { spelling }]) => [tag, readType(spelling)]));

function primitiveOf(value: Value, type: Type): Primitive {
  if (type === CHAR) return (value as Compound<'char'>).code;
  if (type === BOOLEAN || type === LONG) return value as Primitive;
  return type === FLOAT ? Math.fround(Number(value)) : Number(value);
}

/** The class that a value has where any will do. */
function plainType(value: Exclude<Value, null>): Type | undefined {
  if (typeof value === 'bigint') return BigInt.asIntN(32, value) === value ? INT : LONG;
  if (typeof value !== 'object')
    return typeof value === 'string' ? STRING : typeof value === 'number' ? DOUBLE : BOOLEAN;
  if (value.kind === 'object') return TAGGED_TYPES.get(value.type);
  return value.kind === 'char'
    ? CHAR
    : libraryClass(value.kind === 'date' ? 'Date' : DEFAULT_CONTAINERS[value.kind]).raw;
}

function emptyMaker(cls: JClass): Code {
  const constructors = libraryClass(implementationOf(cls.name)).members.methods(CONSTRUCTOR);
  return (constructors.find(({ parameters }) => parameters.length === 0) as Method).bind([]);
}

/** Turns values of the shared model into Java's. Every string and container is a new object. */
export class ArgumentBuilder {
  private readonly builds = new Map<Type, Build>();

  constructor(private readonly makers: ReadonlyMap<string, Maker>) {}

  build(value: Value, type: Type): unknown {
    if (value === null) return null;
    let build = this.builds.get(type);
    if (!build) {
      build = this.buildFor(type);
      this.builds.set(type, build);
    }
    return build(value);
  }

  private buildFor(type: Type): Build {
    const cls = erasure(type.cls);
    const primitive = unboxed(type);
    if (isPrimitive(type)) return (value) => primitiveOf(value, type);
    if (isPrimitive(primitive)) return (value) => boxer(primitive)(primitiveOf(value, primitive));
    const [first, second] = contentTypes(type);
    const itemsOf = (value: Value) => (value as Compound<'list'>).items.map((item) => this.build(item, first) as Ref);
    if (cls.component) return (value) => new JArray(cls, itemsOf(value));
    if (!cls.qualifiedName.startsWith('java.') || cls.name === 'StringTokenizer') return (value) => this.made(value);
    if (STAND_INS.has(cls.name)) return (value) => this.ofAnyClass(value as Exclude<Value, null>, cls);
    if (cls.name.startsWith('StringBu')) return (value) => new Builder(cls, value as string);
    if (isA(type, 'CharSequence')) return (value) => new JString(value as string);
    if (cls.name === 'BigInteger') return (value) => new BigInteger(value as bigint);
    if (cls.name === 'Date') return (value) => new JDate((value as Compound<'date'>).time);
    if (isA(type, 'Calendar')) return (value) => new Calendar((value as Compound<'date'>).time);
    const isCursor = isA(type, 'Iterator') || isA(type, 'Enumeration');
    if (!isCursor && !isA(type, 'Iterable') && !isA(type, 'Map')) return (value) => this.made(value);
    const makeEmpty = emptyMaker(cls);
    if (isA(type, 'Map'))
      return (value) => {
        const map = makeEmpty([]) as JMap;
        for (const [key, of] of (value as Compound<'map'>).entries)
          map.put(this.build(key, first) as Ref, this.build(of, second) as Ref);
        return map;
      };
    return (value) => {
      const collection = makeEmpty([]) as Collection;
      for (const item of itemsOf(value)) collection.add(item);
      return isCursor ? collection.cursor() : collection;
    };
  }

  private made(value: Value): unknown {
    const { type, fields } = value as Compound<'object'>;
    const maker = this.makers.get(type) ?? unsupported(`an argument of class ${type}`);
    return maker.make(maker.fields.map((field, at) => this.build(fields[at], field)));
  }

  private ofAnyClass(value: Exclude<Value, null>, wanted: JClass): JObject {
    const type = plainType(value);
    const content = type && typeof value === 'object' && value.kind === 'object' ? value.fields[0] : value;
    const built = type ? this.build(content, type) : this.made(value);
    const object = type && isPrimitive(type) ? boxer(type)(built as Primitive) : (built as JObject);
    return object.cls.isSubclassOf(wanted)
      ? object
      : unsupported(`a ${object.cls.name} where a ${wanted.name} is needed`);
  }
}
