import type { Node } from 'web-tree-sitter';
import { CannotRun } from '../../program.ts';
import { CONSTRUCTOR, JClass, libraryClass, type Method, OBJECT, type Type } from '../types/classes.ts';
import { functionalMethod, methodsOf } from '../types/generics.ts';
import { constructorsOf } from './constructors.ts';
import { enumMethods, recordAccessors } from './implicit-methods.ts';
import type { Overrides } from './instances.ts';
import { type Expr, local, Scope } from './scope.ts';
import { Statics } from './statics.ts';
import { cannotRun, childOfType, childrenOf, hasModifier, nameOf } from './syntax.ts';
import { declareTypeParameters, resolveType } from './type-names.ts';
import type { Unit } from './unit.ts';
import { fieldsOf, type UserField } from './user-field.ts';
import { declaredMethod, UserMethod } from './user-method.ts';

export const isClassDeclaration = (node: Node) => /^(class|interface|enum|record)_declaration$/.test(node.type);

const THROWABLE = libraryClass('Throwable');
const PLAIN_PARENTS = [OBJECT.cls, ...['Comparable', 'Serializable', 'Cloneable'].map(libraryClass)];
/** The library calls these on any object. */
const OBJECT_METHODS = ['toString', 'equals', 'hashCode', 'compareTo'];

/** Each method of a file is compiled on its own, from the same nodes. */
const knownMembers = new WeakMap<Node, Node[]>();

function memberNodes(node: Node): Node[] {
  const body = node.type === 'program' ? node : (node.childForFieldName('body') ?? childOfType(node, 'class_body'));
  const members =
    knownMembers.get(node) ??
    childrenOf(body).flatMap((one) => (one.type === 'enum_body_declarations' ? childrenOf(one) : [one]));
  knownMembers.set(node, members);
  return members;
}

/** A class of the user's. The file is one too, which holds bare methods and top-level classes. */
export class UserClass extends JClass {
  readonly scope: Scope;
  readonly nodes: readonly Node[];
  /** The slots under this one hold what an inner class captures. */
  readonly thisSlot: number;
  /** How many slots of the enclosing method were declared before it. */
  readonly declaredAt: number;
  readonly isEnum: boolean;
  readonly isRecord: boolean;
  readonly statics = new Statics(this);
  /** Set once the program is compiled, where objects of the class can exist. */
  overrides?: Overrides;
  /** A superclass or interface that the runner cannot extend. Static methods do without it. */
  private foreignParent?: string;
  private declaredFields?: readonly UserField[];
  private readonly methods = new Map<string, readonly Method[]>();
  private readonly declared = new Map<number, UserMethod>();
  private readonly nested = new Map<string, UserClass>();

  constructor(
    readonly node: Node,
    unit: Unit,
    outer?: Scope,
  ) {
    super(isClassDeclaration(node) ? nameOf(node) : '', node.type === 'interface_declaration' ? 'interface' : 'class');
    this.isEnum = node.type === 'enum_declaration';
    this.isRecord = node.type === 'record_declaration';
    this.nodes = memberNodes(node);
    const isTopLevel = outer?.classBody?.node.type === 'program';
    const isMemberInner = !isTopLevel && outer?.classBody?.kind !== 'interface' && !hasModifier(node, 'static');
    const isInner = node.type === 'object_creation_expression' || (node.type === 'class_declaration' && isMemberInner);
    this.declaredAt = outer?.layout.size ?? 0;
    this.thisSlot = isInner ? this.declaredAt : 0;
    this.scope = new Scope(unit, this, { size: this.thisSlot + 1 }, outer);
    if (outer?.owner.name) this.qualifiedName = `${outer.owner.qualifiedName}$${this.name}`;
    this.supertypes = [OBJECT];
    this.members = {
      methods: (name) => this.methodsNamed(name),
      field: (name) => this.fields.find((field) => field.name === name),
      abstractMethods: () =>
        this.methodNames.flatMap((name) => this.methodsNamed(name)).filter((one) => one.isAbstract),
    };
    unit.classes.push(this);
  }

  /** Resolves the header, which may mention the class itself, so it comes after the class has been given its name. */
  link(parents = this.writtenParents()): this {
    const superclass = parents.find(({ cls }) => cls.kind === 'class');
    const implicit = this.isEnum ? { cls: libraryClass('Enum'), args: [this.raw] } : OBJECT;
    this.supertypes = [superclass ?? implicit, ...parents.filter((parent) => parent !== superclass)];
    const foreign = parents.find(({ cls }) => !isExtensible(cls));
    this.foreignParent ??= foreign?.cls.name;
    if (foreign) this.supertypes = [implicit];
    return this;
  }

  private writtenParents(): Type[] {
    this.typeParameters = declareTypeParameters(this.node, this.scope);
    const clauses = childrenOf(this.node).filter(({ type }) => /^superclass$|_interfaces$/.test(type));
    const written = clauses.flatMap(childrenOf).flatMap((one) => (one.type === 'type_list' ? childrenOf(one) : [one]));
    return written.flatMap((parent) => {
      try {
        return [resolveType(parent, this.scope)];
      } catch (error) {
        if (!(error instanceof CannotRun)) throw error;
        this.foreignParent = parent.text;
        return [];
      }
    });
  }

  get self(): Expr {
    return local({ cls: this, args: this.typeParameters.map(({ raw }) => raw) }, this.thisSlot);
  }

  get parent(): UserClass | undefined {
    const { cls } = this.supertypes[0];
    return cls instanceof UserClass ? cls : undefined;
  }

  get fields(): readonly UserField[] {
    this.declaredFields ??= fieldsOf(this);
    return this.declaredFields;
  }

  /** Inherited ones first. */
  get instanceFields(): UserField[] {
    return [...(this.parent?.instanceFields ?? []), ...this.fields.filter(({ isStatic }) => !isStatic)];
  }

  get methodNodes(): Node[] {
    return this.nodes.filter(({ type }) => type === 'method_declaration');
  }

  private get methodNames(): string[] {
    return [...new Set(this.methodNodes.map(nameOf))];
  }

  private methodsNamed(name: string): readonly Method[] {
    let methods = this.methods.get(name);
    if (!methods) {
      const declared = this.methodNodes.filter((one) => nameOf(one) === name).map((one) => this.methodAt(one));
      const implicit = [...enumMethods(this, name), ...recordAccessors(this, name, declared)];
      methods = name === CONSTRUCTOR ? constructorsOf(this) : [...declared, ...implicit];
      this.methods.set(name, methods);
    }
    return methods;
  }

  /** The method that one of `methodNodes` declares. Its overloads may have types that the runner lacks. */
  methodAt(node: Node): UserMethod {
    const method = this.declared.get(node.id) ?? declaredMethod(node, this);
    this.declared.set(node.id, method);
    return method;
  }

  memberClass(name: string): UserClass | undefined {
    const known = this.nested.get(name);
    if (known) return known;
    const node = this.nodes.find((one) => isClassDeclaration(one) && nameOf(one) === name);
    if (!node) {
      return this.supertypes
        .map(({ cls }) => (cls instanceof UserClass ? cls.memberClass(name) : undefined))
        .find(Boolean);
    }
    const cls = new UserClass(node, this.scope.unit, this.scope);
    this.nested.set(name, cls);
    return cls.link();
  }

  /** A scope for code that runs with a frame of its own. */
  methodScope(): Scope {
    return this.scope.child({ size: this.thisSlot + 1 });
  }

  /** The one functional interface of the library's through which the library can call its objects. */
  get functionalMethod(): Method | undefined {
    const methods = [...this.lineage].flatMap((cls) => (cls instanceof UserClass ? [] : (functionalMethod(cls) ?? [])));
    return methods.every((method) => method === methods[0]) ? methods[0] : undefined;
  }

  /** Notes that objects of this class can exist. */
  instantiate(): void {
    if (this.foreignParent) cannotRun(`a class that extends or implements ${this.foreignParent}`);
    this.parent?.instantiate();
    this.scope.unit.instantiated.add(this);
    const inherited = (name: string) => methodsOf(this, name).filter(({ owner }) => !(owner instanceof UserClass));
    const isOverridable = (name: string) =>
      inherited(name).length === 0 ||
      (!this.isSubclassOf(THROWABLE) && (OBJECT_METHODS.includes(name) || name === this.functionalMethod?.name));
    const hidden = this.methodNames.find((name) => !isOverridable(name));
    if (hidden) cannotRun(`an override of the library's ${hidden}`);
  }

  reachOverrides(): void {
    const names = [...this.scope.unit.calledNames, ...OBJECT_METHODS, this.functionalMethod?.name ?? ''];
    for (const method of names.flatMap((name) => methodsOf(this, name))) {
      if (method instanceof UserMethod && !method.isStatic) method.reach();
    }
  }
}

function isExtensible(cls: JClass): boolean {
  return (
    cls instanceof UserClass ||
    PLAIN_PARENTS.includes(cls) ||
    cls.isSubclassOf(THROWABLE) ||
    Boolean(functionalMethod(cls))
  );
}
