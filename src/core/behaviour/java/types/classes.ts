/** The local variables of one call, by slot. */
export type Frame = unknown[];
/** A compiled expression. A long is a bigint, other numeric types are numbers, and a reference is a JObject or null. */
export type Code<T = unknown> = (frame: Frame) => T;

/** A wildcard stands as its bound. An array's one argument is its element type. A raw type has no arguments. */
export interface Type {
  readonly cls: JClass;
  readonly args: readonly Type[];
}

export interface Method {
  readonly name: string;
  readonly owner: JClass;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  readonly isVariadic: boolean;
  readonly typeParameters: readonly JClass[];
  readonly parameters: readonly Type[];
  readonly returns: Type;
  /** The code of a call. Where the method is not static, the first operand is its receiver. */
  bind(operands: readonly Code[]): Code;
}

export interface Field {
  readonly type: Type;
  readonly isStatic: boolean;
  /** The value of a compile-time constant. */
  readonly constant?: unknown;
  load(holder: Code): Code;
  store?(holder: Code, value: Code): Code;
}

/** What a class declares itself, without what it inherits. */
interface Members {
  methods(name: string): readonly Method[];
  field(name: string): Field | undefined;
  abstractMethods(): readonly Method[];
}

/** The name under which a class lists its constructors. */
export const CONSTRUCTOR = 'new';

const NO_MEMBERS: Members = { methods: () => [], field: () => undefined, abstractMethods: () => [] };

type Kind = 'primitive' | 'class' | 'interface' | 'array' | 'variable' | 'null';

export class JClass {
  readonly raw: Type = { cls: this, args: [] };
  qualifiedName: string;
  typeParameters: readonly JClass[] = [];
  /** For a type variable, its bounds. */
  supertypes: readonly Type[] = [];
  members = NO_MEMBERS;
  private arrayClass?: JClass;
  private ancestors?: Set<JClass>;

  constructor(
    readonly name: string,
    public kind: Kind,
    readonly component?: JClass,
  ) {
    this.qualifiedName = name;
  }

  get array(): JClass {
    if (!this.arrayClass) {
      this.arrayClass = new JClass(`${this.name}[]`, 'array', this);
      this.arrayClass.supertypes = [libraryClass('Cloneable').raw, libraryClass('Serializable').raw];
    }
    return this.arrayClass;
  }

  /** Itself and all that it extends or implements, nearest first. */
  get lineage(): ReadonlySet<JClass> {
    this.ancestors ??= new Set([
      this,
      ...this.supertypes.flatMap(({ cls }) => [...cls.lineage]).filter((cls) => cls !== OBJECT.cls),
      ...(this.kind === 'primitive' ? [] : [OBJECT.cls]),
    ]);
    return this.ancestors;
  }

  isSubclassOf(other: JClass): boolean {
    if (this === other) return true;
    if (this.component && other.component) return this.component.isSubclassOf(other.component);
    return this.kind === 'null' ? other.kind !== 'primitive' : this.lineage.has(other);
  }
}

const libraryClasses = new Map<string, JClass>();

/** The one class of that name. Its table fills it in, so the runtime can name a class without importing the table. */
export function libraryClass(name: string): JClass {
  let cls = libraryClasses.get(name);
  if (!cls) {
    cls = new JClass(name, 'class');
    libraryClasses.set(name, cls);
  }
  return cls;
}

export const OBJECT = libraryClass('Object').raw;
export const STRING = libraryClass('String').raw;
export const NULL = new JClass('null', 'null').raw;
/** A type argument that nothing has decided. It acts as Object, and gives way to any other type in inference. */
export const UNKNOWN: Type = { cls: OBJECT.cls, args: [] };

export const arrayOf = (element: Type): Type => ({ cls: element.cls.array, args: [element] });
export const elementOf = (array: Type): Type => array.args[0] ?? (array.cls.component as JClass).raw;

export function erasure(cls: JClass): JClass {
  if (cls.component) return erasure(cls.component).array;
  return cls.kind === 'variable' ? erasure((cls.supertypes[0] ?? OBJECT).cls) : cls;
}

export function spell(type: Type): string {
  if (type.cls.component) return `${spell(elementOf(type))}[]`;
  return type.args.length > 0 ? `${type.cls.name}<${type.args.map(spell).join(', ')}>` : type.cls.name;
}
