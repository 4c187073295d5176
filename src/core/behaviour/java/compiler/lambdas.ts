import type { Node } from 'web-tree-sitter';
import { newArray } from '../runtime/arrays.ts';
import { exhaust, machine, spend } from '../runtime/machine.ts';
import { Lambda, nonNull } from '../runtime/objects.ts';
import { CONSTRUCTOR, type Code, erasure, type Method, type Type, UNKNOWN } from '../types/classes.ts';
import {
  type Bindings,
  commonType,
  functionalMethod,
  memberBindings,
  methodsOf,
  substitute,
  unify,
} from '../types/generics.ts';
import { INT, isPrimitive, VOID } from '../types/primitives.ts';
import { memberCallee } from './calls.ts';
import { box, coerce, verified } from './conversions.ts';
import { construct } from './creation.ts';
import { expression } from './expressions.ts';
import { choose, invoke } from './overloads.ts';
import { qualifyingClass } from './places.ts';
import { type Exit, type Expr, local, type Scope, saving } from './scope.ts';
import { body } from './statements.ts';
import { cannotRun, childrenOf, excerpt, part } from './syntax.ts';
import { resolveParameter, resolveType } from './type-names.ts';

/** The function that the target type asks for. It learns more of that type from what the body returns. */
class Signature implements Exit {
  readonly parameters: Type[];
  readonly target: Type;
  private readonly method: Method;
  private readonly wanted: Type;
  private readonly learned: Bindings = new Map();

  constructor(node: Node, wanted: Type | undefined) {
    this.method =
      (wanted && functionalMethod(wanted.cls)) ?? cannotRun(`${excerpt(node)} with no functional interface`);
    this.wanted = wanted as Type;
    const bindings = memberBindings(this.wanted, this.method.owner);
    this.parameters = this.method.parameters.map((type) => substitute(type, bindings));
    this.target = substitute(this.method.returns, bindings);
  }

  declareParameter(index: number, type: Type): void {
    this.parameters[index] = type;
    unify(this.method.parameters[index], type, this.wanted.cls.typeParameters, this.learned);
  }

  accept(value: Expr): Code {
    if (this.target === VOID) return value.code;
    const result = this.target === UNKNOWN ? box(value) : coerce(value, this.target);
    const learnedType = this.target.args.length > 0 ? value.type : result.type;
    unify(this.method.returns, learnedType, this.wanted.cls.typeParameters, this.learned);
    return result.code;
  }

  get type(): Type {
    const { cls, args } = this.wanted;
    const refined = cls.typeParameters.map((one, i) =>
      commonType(args[i] ?? UNKNOWN, this.learned.get(one) ?? UNKNOWN),
    );
    return { cls, args: refined };
  }
}

/** Captured variables never change, so a function keeps a copy of the frame, and each call of it copies that. */
function closure(signature: Signature, parameters: readonly Expr[], run: Code, prepare?: Code): Expr {
  const { type } = signature;
  const slots = parameters.map(({ slot }) => slot as number);
  const checks = parameters
    .filter((one) => !isPrimitive(one.type))
    .map((one) => verified({ ...one, isErased: true }).code);
  const code: Code = (outer) => {
    prepare?.(outer);
    spend(1 + (outer.length >> 4));
    const captured = outer.slice();
    return new Lambda(type.cls, (...args) => {
      spend(1 + (captured.length >> 4));
      const frame = captured.slice();
      for (let i = 0; i < slots.length; i++) frame[slots[i]] = args[i];
      for (const check of checks) check(frame);
      if (--machine.depthLeft < 0) exhaust('depth');
      const result = run(frame);
      machine.depthLeft++;
      return result;
    });
  };
  return { type, code };
}

function lambdaParameters(node: Node): Node[] {
  const parameters = part(node, 'parameters');
  return parameters.type === 'identifier' ? [parameters] : childrenOf(parameters);
}

export function lambda(node: Node, outer: Scope, target?: Type): Expr {
  const signature = new Signature(node, target);
  const scope = outer.child();
  scope.returns = signature;
  const written = lambdaParameters(node);
  if (written.length !== signature.parameters.length) cannotRun(`the parameters of ${excerpt(node)}`);
  const parameters = written.map((parameter, i) => {
    const declared = parameter.childForFieldName('type');
    const isTyped = declared && declared.text !== 'var';
    if (isTyped) signature.declareParameter(i, resolveParameter(parameter, scope).type);
    const type = signature.parameters[i];
    return local(type, scope.declare((parameter.childForFieldName('name') ?? parameter).text, type));
  });
  const content = part(node, 'body');
  const run =
    content.type === 'block'
      ? body(childrenOf(content), scope)
      : signature.accept(expression(content, scope, signature.target));
  return closure(signature, parameters, run);
}

function referenceParts(node: Node, scope: Scope) {
  const [qualifier] = childrenOf(node);
  const type = qualifier.type.endsWith('_type')
    ? resolveType(qualifier, scope)
    : qualifyingClass(qualifier, scope)?.raw;
  return { qualifier, type, name: (node.lastChild as Node).text };
}

/** Whether a lambda or a method reference could take that many arguments. */
export function takesArguments(node: Node, count: number, scope: Scope): boolean {
  if (node.type === 'lambda_expression') return lambdaParameters(node).length === count;
  const { type, name } = referenceParts(node, scope);
  const methods = type && name !== CONSTRUCTOR ? methodsOf(type.cls, name) : [];
  const takes = (one: Method) => one.isVariadic || one.parameters.length + (one.isStatic ? 0 : 1) === count;
  return methods.length === 0 || methods.some(takes);
}

function typeReference(type: Type, name: string, args: Expr[], signature: Signature, scope: Scope): Expr {
  const { target } = signature;
  if (name === CONSTRUCTOR) {
    if (!type.cls.component) return construct(type, args, scope, target);
    const length = coerce(args[0], INT).code as Code<number>;
    const cls = erasure(type.cls);
    return { type, code: (frame) => newArray(cls, length(frame)) };
  }
  const callee = memberCallee(type.cls, name);
  const staticCall = { ...callee, candidates: callee.candidates.filter(({ isStatic }) => isStatic), args, target };
  if (args.length === 0 || choose(staticCall)) return invoke(staticCall, scope);
  if (args[0].type === UNKNOWN) signature.declareParameter(0, type);
  const receiver = args[0].type === UNKNOWN ? { type, code: args[0].code, isErased: true } : box(args[0]);
  return invoke({ ...memberCallee(receiver.type.cls, name, receiver), args: args.slice(1), target }, scope);
}

export function methodReference(node: Node, scope: Scope, target?: Type): Expr {
  const signature = new Signature(node, target);
  const args = signature.parameters.map((type) => local(type, scope.newSlot()));
  const { qualifier, type, name } = referenceParts(node, scope);
  if (type) return closure(signature, args, signature.accept(typeReference(type, name, args, signature, scope)));
  const object = expression(qualifier, scope);
  const slot = scope.newSlot();
  const call = invoke({ ...memberCallee(object.type.cls, name, local(object.type, slot)), args }, scope);
  return closure(
    signature,
    args,
    signature.accept(call),
    saving((frame) => nonNull(object.code(frame)), slot),
  );
}
