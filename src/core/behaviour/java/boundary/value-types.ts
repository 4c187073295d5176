import type { ValueType } from '../../values.ts';
import { elementOf, erasure, libraryClass, OBJECT, STRING, spell, type Type } from '../types/classes.ts';
import { asAncestor } from '../types/generics.ts';
import {
  BOOLEAN,
  BYTE,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  isPrimitive,
  LONG,
  SHORT,
  unboxed,
  VOID,
} from '../types/primitives.ts';
import { RARE_OBJECTS, STAND_INS } from './stand-ins.ts';

const PRIMITIVE_KINDS = new Map([
  [VOID, { kind: 'void' }],
  [BOOLEAN, { kind: 'boolean' }],
  [CHAR, { kind: 'char' }],
  [BYTE, { kind: 'integer', bits: 8 }],
  [SHORT, { kind: 'integer', bits: 16 }],
  [INT, { kind: 'integer', bits: 32 }],
  [LONG, { kind: 'integer', bits: 64 }],
  [FLOAT, { kind: 'float', bits: 32 }],
  [DOUBLE, { kind: 'float', bits: 64 }],
] as [Type, object][]);

const HOLDERS = ['Iterable', 'Iterator', 'Enumeration'].map(libraryClass);
const MAP = libraryClass('Map');
export const isA = ({ cls }: Type, name: string) => erasure(cls).isSubclassOf(libraryClass(name));
const boundOf = (type: Type): Type => (type.cls.kind === 'variable' ? boundOf(type.cls.supertypes[0] ?? OBJECT) : type);

const asKey = (type: ValueType): ValueType => (type.kind === 'any' ? { ...type, rarities: undefined } : type);

/** The types of an array's or a collection's items, or of a map's keys and values. */
export function contentTypes(declared: Type): Type[] {
  const type = boundOf(declared);
  if (type.cls.component) return [elementOf(type)];
  if (type.cls.name === 'Properties') return [STRING, STRING];
  const holder = [MAP, ...HOLDERS].find((cls) => type.cls.isSubclassOf(cls));
  const args = (holder && asAncestor(type, holder)?.args) ?? [];
  return [args[0] ?? OBJECT, args[1] ?? OBJECT];
}

/** Java's type in the model that all languages share. `ofObject` takes the classes that the model has no kind for. */
export function valueTypeOf(declared: Type, ofObject: (type: Type) => ValueType): ValueType {
  const type = boundOf(declared);
  const { name, component } = type.cls;
  const common = { spelling: spell(STAND_INS.has(name) ? declared : type), nullable: !isPrimitive(type) };
  const primitive = PRIMITIVE_KINDS.get(unboxed(type));
  if (primitive) return { ...primitive, ...common } as ValueType;
  const [first, second] = contentTypes(type);
  const isSorted = ['SortedSet', 'SortedMap', 'PriorityQueue'].some((sorted) => isA(type, sorted));
  const refusesNull = isA(type, 'Hashtable') || /^(ArrayDeque|ConcurrentHashMap)$/.test(name);
  const inner = (of: Type, isOrdered = false): ValueType => {
    const item = valueTypeOf(isOrdered && /^(Object|Comparable)$/.test(boundOf(of).cls.name) ? STRING : of, ofObject);
    return isOrdered || refusesNull ? { ...item, nullable: false } : item;
  };
  if (component) return { kind: 'list', element: inner(first), ...common };
  if (!type.cls.qualifiedName.startsWith('java.') || name === 'StringTokenizer')
    return { ...ofObject(type), ...common };
  if (STAND_INS.has(name))
    return {
      kind: 'any',
      bound: name,
      standIns: STAND_INS.get(name),
      rarities: name === 'Object' ? RARE_OBJECTS : undefined,
      ...common,
    };
  if (isA(type, 'CharSequence')) return { kind: 'string', ...common };
  if (isA(type, 'Date') || isA(type, 'Calendar')) return { kind: 'date', ...common };
  if (name === 'BigInteger') return { kind: 'integer', bits: null, ...common };
  if (isA(type, 'Map')) return { kind: 'map', key: asKey(inner(first, isSorted)), value: inner(second), ...common };
  if (!HOLDERS.some((cls) => type.cls.isSubclassOf(cls))) return { ...ofObject(type), ...common };
  const element = inner(first, isSorted);
  return isA(type, 'Set') ? { kind: 'set', element: asKey(element), ...common } : { kind: 'list', element, ...common };
}
