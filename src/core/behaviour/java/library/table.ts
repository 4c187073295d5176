import type { Fn } from '../runtime/objects.ts';
import { CONSTRUCTOR, type Field, JClass, libraryClass, type Method, STRING, type Type } from '../types/classes.ts';
import { boxed, isPrimitive } from '../types/primitives.ts';
import { nativeCall, stringCall, takesNull, unwrapper } from './native-calls.ts';
import type { Implementation } from './native-types.ts';
import { readType } from './type-spellings.ts';

/*
 * A table maps Java signatures to implementations: `static <T> List<T> of(T...)`, `new(int)`, `static int MAX_VALUE`.
 * `Self` is the table's own class, and `*` a wildcard. `get|elementAt` gives several names one body.
 * A parameter refuses null unless it is an Object, a type variable or
 * marked `String?`. In a table made with `for(INT)`, `$` is `int`, `$$` is `Integer` and `$Stream` is `IntStream`.
 */

const HEADER = /^(class|interface) ([a-z.]+)\.([\w.]+)(?:<([\w,]+)>)?(?: extends (.+))?$/;
const MEMBER = /^(static )?(abstract )?(?:<([\w,]+)> )?(?:(\S+) )?([\w|]+)(?:\((.*)\))?$/;

const declaredClasses = new Map<string, JClass>();

/** By its simple or its qualified name. */
export const findDeclared = (name: string) => declaredClasses.get(name);

const variablesOf = (names?: string) => names?.split(',').map((name) => new JClass(name, 'variable')) ?? [];

interface Member {
  readonly parts: RegExpExecArray;
  readonly value: unknown;
  method?: Method;
}

function methodOf(owner: JClass, name: string, { parts, value }: Member): Method {
  const [, staticWord, abstractWord, generics, returned, , listed] = parts;
  const typeParameters = variablesOf(generics);
  const read = (spelling: string) => readType(spelling, [...typeParameters, ...owner.typeParameters]);
  const spellings = listed ? listed.split(', ') : [];
  const parameters = spellings.map(read);
  const isStatic = Boolean(staticWord) || name === CONSTRUCTOR;
  const self =
    owner.typeParameters.length > 0 ? { cls: owner, args: owner.typeParameters.map(({ raw }) => raw) } : owner.raw;
  const returns = name === CONSTRUCTOR || returned === 'Self' ? self : read(returned);
  const unwraps = () => [
    ...(isStatic ? [] : [unwrapper(owner.raw, false)]),
    ...parameters.map((type, i) => unwrapper(type, takesNull(type) || spellings[i].endsWith('?'))),
  ];
  const call = !isStatic && self === STRING && returns === STRING ? stringCall : nativeCall;
  return {
    name,
    owner,
    isStatic,
    isAbstract: Boolean(abstractWord),
    isVariadic: listed.includes('...'),
    typeParameters,
    parameters,
    returns,
    bind: (operands) => call(value as Fn, operands, unwraps(), returns),
  };
}

function fieldOf({ parts, value }: Member): Field {
  const type = readType(parts[4]);
  return { type, isStatic: true, constant: isPrimitive(type) ? value : undefined, load: () => () => value };
}

export class Table<Self, Item = never> {
  constructor(
    readonly cls: JClass,
    private readonly members: Map<string, Member[]>,
    private readonly primitive?: Type,
  ) {}

  for<Value>(primitive: Type): Table<Self, Value> {
    return new Table(this.cls, this.members, primitive);
  }

  add<Signature extends string>(rows: { [Key in Signature]: Implementation<Key, Self, Item> }): this {
    for (const [signature, value] of Object.entries(rows)) {
      const parts = MEMBER.exec(this.primitive ? spelledFor(this.primitive, signature) : signature) as RegExpExecArray;
      for (const name of parts[5].split('|'))
        this.members.set(name, [...(this.members.get(name) ?? []), { parts, value }]);
    }
    return this;
  }
}

export function spelledFor(primitive: Type, signature: string): string {
  const { name } = primitive.cls;
  return signature
    .replaceAll('$$', boxed(primitive).cls.name)
    .replace(/\$(?=[A-Za-z])|(?<=[A-Za-z])\$/g, name[0].toUpperCase() + name.slice(1))
    .replaceAll('$', name);
}

/** Declares a class from a header such as `interface java.util.List<E> extends Collection<E>`. */
export function declare<Self>(header: string): Table<Self> {
  const [, kind, home, name, generics, parents] = HEADER.exec(header) as RegExpExecArray;
  const cls = libraryClass(name);
  const members = new Map<string, Member[]>();
  const named = (wanted: string, isMethod: boolean) =>
    members.get(wanted)?.filter(({ parts }) => (parts[6] !== undefined) === isMethod) ?? [];
  const methods = (wanted: string) =>
    named(wanted, true).map((member) => {
      member.method ??= methodOf(cls, wanted, member);
      return member.method;
    });
  cls.kind = kind as 'class' | 'interface';
  cls.qualifiedName = `${home}.${name.replace('.', '$')}`;
  cls.typeParameters = variablesOf(generics);
  cls.supertypes = parents?.split(', ').map((parent) => readType(parent, cls.typeParameters)) ?? [];
  let abstractNames: string[] | undefined;
  cls.members = {
    methods,
    field: (wanted) => named(wanted, false).map(fieldOf)[0],
    abstractMethods() {
      abstractNames ??= [...members].filter(([, rows]) => rows.some(({ parts }) => parts[2])).map(([key]) => key);
      return abstractNames.flatMap(methods);
    },
  };
  declaredClasses.set(name, cls).set(`${home}.${name}`, cls);
  return new Table(cls, members);
}
