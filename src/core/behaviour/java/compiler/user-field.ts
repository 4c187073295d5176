import type { Node } from 'web-tree-sitter';
import { type Holder, nonNull } from '../runtime/objects.ts';
import { type Code, type Field, OBJECT, STRING, type Type } from '../types/classes.ts';
import { defaultValue, isPrimitive, PRIMITIVES } from '../types/primitives.ts';
import { expressionAs } from './expressions.ts';
import type { Scope } from './scope.ts';
import { childrenOf, hasModifier, nameOf, part } from './syntax.ts';
import { declaredType } from './type-names.ts';
import type { UserClass } from './user-class.ts';

/** An initialiser with none of these may be a constant expression. */
const NEVER_CONSTANT = ['method_invocation', 'object_creation_expression', 'array_access', 'ternary_expression'];

export class UserField implements Field {
  readonly name: string;
  readonly isStatic: boolean;
  isRead = false;
  isWritten = false;
  readonly isFinal: boolean;
  private folded?: { constant: unknown };

  /** The declarator is the declaration itself for a record's component and an enum's constant. */
  constructor(
    readonly owner: UserClass,
    readonly declaration: Node,
    readonly declarator: Node,
  ) {
    const isConstant = declaration.type === 'enum_constant' || owner.kind === 'interface';
    this.name = nameOf(declarator);
    this.isStatic = isConstant || hasModifier(declaration, 'static');
    this.isFinal = isConstant || hasModifier(declaration, 'final');
  }

  get isEnumConstant(): boolean {
    return this.declaration.type === 'enum_constant';
  }

  get type(): Type {
    if (this.isEnumConstant) return this.owner.raw;
    return declaredType(part(this.declaration, 'type'), this.declarator, this.owner.scope);
  }

  /** Its type if that is primitive, else Object: found without resolving a class that the code may never need. */
  get storedType(): Type {
    const isArray = this.declarator.childForFieldName('dimensions');
    const primitive = isArray ? undefined : PRIMITIVES.get(this.declaration.childForFieldName('type')?.text ?? '');
    return primitive ?? OBJECT;
  }

  get blank(): unknown {
    return defaultValue(this.storedType.cls);
  }

  get initializer(): Node | null {
    return this.declarator.childForFieldName('value');
  }

  get constant(): unknown {
    if (!this.folded) {
      const { initializer, type } = this;
      this.folded = { constant: undefined };
      const mayFold = this.isFinal && initializer?.descendantsOfType(NEVER_CONSTANT).length === 0;
      if (mayFold && (isPrimitive(type) || type === STRING)) {
        this.folded.constant = expressionAs(initializer, this.owner.methodScope(), type).constant;
      }
    }
    return this.folded.constant;
  }

  /** The code that gives it its first value, if it has an initialiser. */
  initialize(scope: Scope): Code[] {
    const { initializer } = this;
    return initializer ? [this.store(this.owner.self.code, expressionAs(initializer, scope, this.type).code)] : [];
  }

  private get index(): number {
    return (this.isStatic ? this.owner.fields : this.owner.instanceFields).indexOf(this);
  }

  load(holder: Code): Code {
    this.isRead = true;
    const { index } = this;
    if (!this.isStatic) return (frame) => nonNull(holder(frame) as Holder | null).fields[index];
    const statics = this.owner.statics.reach();
    return (frame) => {
      holder(frame);
      return statics.values()[index];
    };
  }

  store(holder: Code, value: Code): Code {
    this.isWritten = true;
    const { index } = this;
    const statics = this.isStatic ? this.owner.statics.reach() : undefined;
    return (frame) => {
      const object = holder(frame) as Holder | null;
      const item = value(frame);
      (statics ? statics.values() : nonNull(object).fields)[index] = item;
      return item;
    };
  }
}

export function fieldsOf(cls: UserClass): UserField[] {
  const components = cls.isRecord ? childrenOf(part(cls.node, 'parameters')) : [];
  return [...components, ...cls.nodes].flatMap((node) => {
    const isOwnDeclarator = node.type === 'formal_parameter' || node.type === 'enum_constant';
    const declarators = isOwnDeclarator ? [node] : node.childrenForFieldName('declarator');
    return declarators.map((declarator) => new UserField(cls, node, declarator));
  });
}
