import type { ValueType } from '../../values.ts';
import { memberCallee } from '../compiler/calls.ts';
import { construct } from '../compiler/creation.ts';
import { invoke } from '../compiler/overloads.ts';
import { local, type Scope } from '../compiler/scope.ts';
import { cannotRun } from '../compiler/syntax.ts';
import { UserClass } from '../compiler/user-class.ts';
import { readType } from '../library/type-spellings.ts';
import { classObject } from '../runtime/class-objects.ts';
import type { Holder } from '../runtime/objects.ts';
import { CONSTRUCTOR, type Code, erasure, type JClass, libraryClass, spell, type Type } from '../types/classes.ts';
import { openFields, variantsOf } from './own-classes.ts';
import { CLASS_LITERALS } from './stand-ins.ts';
import { isA, valueTypeOf } from './value-types.ts';

/** Makes an object from a frame that holds its fields. */
export interface Maker {
  readonly fields: readonly Type[];
  readonly make: Code;
  readonly assigned?: readonly string[];
}

/** The parameters of the constructor that makes a library's object. */
const CONSTRUCTED = new Map(
  Object.entries({ BigDecimal: 'double', Locale: 'String String String', Random: 'long', StringTokenizer: 'String' }),
);
const FACTORIES = new Map(
  Object.entries({ Comparator: 'naturalOrder reverseOrder', Function: 'identity', UnaryOperator: 'identity' }),
);
const THROWN = ['Exception', 'RuntimeException', 'IllegalStateException', 'Error'].map(libraryClass);

/** How to make the arguments that are neither numbers, texts, dates nor containers. They are compiled with the program. */
export class Makers {
  /** By the `type` of an object value. */
  readonly byName = new Map<string, Maker>();
  private readonly types = new Map<string, ValueType>();

  constructor(private readonly scope: Scope) {}

  readonly typeOf = (type: Type): ValueType => valueTypeOf(type, this.objectType);

  private readonly objectType = (type: Type): ValueType => {
    const known = this.types.get(spell(type));
    if (known) return known;
    const variants = variantsOf(erasure(type.cls));
    if (variants.length > 0) {
      const standIns: ValueType[] = [];
      const union = { kind: 'any', standIns, nullable: true, spelling: '' } as const;
      this.types.set(spell(type), union);
      standIns.push(...variants.map(({ raw }) => this.typeOf(raw)));
      return union;
    }
    const makers = this.makersOf(type);
    if (makers.length === 0) cannotRun(`a parameter of type ${spell(type)}`);
    let fields: ValueType[] = [];
    const made = {
      kind: 'object',
      classes: makers.map(([name]) => name),
      fields: () => fields,
      assigned: makers[0][1].assigned,
      nullable: true,
      spelling: '',
    } as const;
    this.types.set(spell(type), made);
    for (const [name, maker] of makers) this.byName.set(name, maker);
    const isLibrary = CONSTRUCTED.has(type.cls.name);
    fields = makers[0][1].fields.map((field) =>
      isLibrary ? { ...this.typeOf(field), nullable: false } : this.typeOf(field),
    );
    return made;
  };

  private constructed(cls: JClass, fields: readonly Type[]): [string, Maker] {
    return [cls.name, { fields, make: construct(cls.raw, fields.map(local), this.scope).code }];
  }

  private called(cls: JClass, method: string, fields: readonly Type[] = []): [string, Maker] {
    const { code } = invoke({ ...memberCallee(cls, method), args: fields.map(local) }, this.scope);
    return [`${cls.name}.${method}${fields.length > 0 ? '' : '()'}`, { fields, make: code }];
  }

  private ofUser(cls: UserClass): [string, Maker][] {
    if (cls.isEnum)
      return cls.fields
        .filter(({ isEnumConstant }) => isEnumConstant)
        .map((field) => [`${cls.name}.${field.name}`, { fields: [], make: field.load(() => null) }]);
    if (cls.kind === 'interface' || cls.thisSlot > 0) return [];
    const [fullest] = cls.members.methods(CONSTRUCTOR).toSorted((a, b) => b.parameters.length - a.parameters.length);
    const { parameters } = fullest;
    const open = openFields(cls, parameters);
    const fields = [...parameters, ...open.map(({ type }) => type)];
    // With nothing to set, every object would be the same blank one, and all functions of it would look alike.
    if (fields.length === 0 && !cls.isRecord) return [];
    const [name, { make: create }] = this.constructed(cls, parameters);
    const places = open.map((field) => cls.instanceFields.indexOf(field));
    const make: Code = (frame) => {
      const object = create(frame) as Holder;
      for (const [at, place] of places.entries()) object.fields[place] = frame[parameters.length + at];
      return object;
    };
    return [[name, { fields, make, assigned: open.map((field) => field.name) }]];
  }

  private makersOf(type: Type): [string, Maker][] {
    const cls = erasure(type.cls);
    if (cls instanceof UserClass) return this.ofUser(cls);
    const spellings = CONSTRUCTED.get(cls.name)?.split(' ');
    if (spellings)
      return [
        this.constructed(
          cls,
          spellings.map((spelling) => readType(spelling)),
        ),
      ];
    if (cls.name === 'Optional') return [this.called(cls, 'ofNullable', [type.args[0] ?? readType('Object')])];
    if (cls.name === 'Class')
      return CLASS_LITERALS.map((name) => [
        name,
        { fields: [], make: () => classObject(readType(name.replace('.class', '')).cls) },
      ]);
    if (!isA(type, 'Throwable'))
      return (
        FACTORIES.get(cls.name)
          ?.split(' ')
          .map((method) => this.called(cls, method)) ?? []
      );
    const classes = THROWN.filter((thrown) => thrown.isSubclassOf(cls));
    return classes.map((thrown) => this.constructed(thrown, [readType('String'), readType('Throwable')]));
  }
}
