import type { Node } from 'web-tree-sitter';
import { machine, unsupported } from '../runtime/machine.ts';
import { Throwable } from '../runtime/objects.ts';
import type { Code } from '../types/classes.ts';
import { argumentsOf } from './calls.ts';
import { anonymousClass, construct } from './creation.ts';
import type { Instance } from './instances.ts';
import type { Scope } from './scope.ts';
import { statement } from './statements.ts';
import { childrenOf } from './syntax.ts';
import type { UserClass } from './user-class.ts';
import type { UserField } from './user-field.ts';

/** An initialiser that assigns, or calls the class's own methods, may set other fields than its own. */
function mayHaveEffects(initializer: Node | null): boolean {
  const nodes = initializer?.descendantsOfType(['method_invocation', 'assignment_expression', 'update_expression']);
  return nodes?.some((node) => !node.childForFieldName('object')) ?? false;
}

function enumConstant(field: UserField, scope: Scope): Code {
  const { owner } = scope;
  const { declarator, name } = field;
  const cls = declarator.childForFieldName('body') ? anonymousClass(declarator, scope, owner.raw) : owner;
  const create = construct(cls.raw, argumentsOf(declarator, scope), scope).code as Code<Instance>;
  const constant = { name, ordinal: owner.fields.indexOf(field) };
  return field.store(owner.self.code, (frame) => Object.assign(create(frame), { constant }));
}

/** The static fields of a class. Each call of the program initialises them anew, at their first use. */
export class Statics {
  private isReached = false;
  private blanks: unknown[] = [];
  private current: unknown[] = [];
  private initializedIn = 0;
  private readonly compiled = new Set<UserField>();
  private readonly initializers: { readonly position: number; readonly code: Code }[] = [];

  constructor(private readonly cls: UserClass) {}

  reach(): this {
    if (this.isReached) return this;
    this.isReached = true;
    this.blanks = this.cls.fields.map(({ blank }) => blank);
    for (const node of this.cls.nodes.filter(({ type }) => type === 'static_initializer')) {
      this.add(node, (scope) => [statement(childrenOf(node)[0], scope)]);
    }
    return this;
  }

  /** Only the fields that matter are initialised, so that a logger beside a table does not stop the method. */
  reachInitializers(): void {
    if (!this.isReached) return;
    for (const field of this.cls.fields.filter((one) => one.isStatic && !this.compiled.has(one))) {
      if (!(field.isRead || field.isWritten || field.isEnumConstant || mayHaveEffects(field.initializer))) continue;
      this.compiled.add(field);
      this.add(field.declarator, (scope) =>
        field.isEnumConstant ? [enumConstant(field, scope)] : field.initialize(scope),
      );
    }
  }

  private add(node: Node, compile: (scope: Scope) => Code[]): void {
    const position = node.startIndex;
    this.cls.scope.unit.later(() => {
      this.initializers.push(...compile(this.cls.methodScope()).map((code) => ({ position, code })));
      this.initializers.sort((a, b) => a.position - b.position);
    });
  }

  values(): unknown[] {
    if (this.initializedIn === machine.call) return this.current;
    this.initializedIn = machine.call;
    this.current = this.blanks.slice();
    try {
      for (const { code } of this.initializers) code([]);
    } catch (error) {
      if (error instanceof Throwable) unsupported('a static initialiser that throws');
      throw error;
    }
    return this.current;
  }
}
