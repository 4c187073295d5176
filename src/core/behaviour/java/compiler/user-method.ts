import type { Node } from 'web-tree-sitter';
import { exhaust, machine, spend, unsupported } from '../runtime/machine.ts';
import { type Holder, type JObject, Lambda, nonNull } from '../runtime/objects.ts';
import { type Code, erasure, type Frame, type JClass, type Method, type Type } from '../types/classes.ts';
import { memberBindings, methodsOf, substitute } from '../types/generics.ts';
import { VOID } from '../types/primitives.ts';
import { coerce, mismatch } from './conversions.ts';
import type { Scope } from './scope.ts';
import { body } from './statements.ts';
import { cannotRun, childrenOf, hasModifier, nameOf, part } from './syntax.ts';
import { declaredType, declareTypeParameters, type Parameter, resolveParameter } from './type-names.ts';
import type { UserClass } from './user-class.ts';

interface Declaration {
  readonly name: string;
  readonly scope: Scope;
  readonly parameters: readonly Parameter[];
  readonly returns: Type;
  readonly typeParameters?: readonly JClass[];
  readonly isStatic?: boolean;
  readonly isPrivate?: boolean;
  readonly isVariadic?: boolean;
  /** Absent for an abstract method. */
  readonly compile?: () => Code;
}

/** A method of the user's, or the part of a constructor that runs on the new object. It is compiled once it is reached. */
export class UserMethod implements Method {
  readonly name: string;
  readonly owner: UserClass;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  readonly isVariadic: boolean;
  readonly typeParameters: readonly JClass[];
  readonly parameters: readonly Type[];
  readonly returns: Type;
  private isReached = false;
  private code: Code = () => unsupported(`a call of ${this.name} on an object that the code did not make`);
  private readonly implementations = new Map<JClass, Method>();

  constructor(readonly declaration: Declaration) {
    const { scope, parameters, returns } = declaration;
    this.name = declaration.name;
    this.owner = scope.owner;
    this.isStatic = declaration.isStatic ?? false;
    this.isAbstract = !declaration.compile;
    this.isVariadic = declaration.isVariadic ?? false;
    this.typeParameters = declaration.typeParameters ?? [];
    this.parameters = parameters.map(({ type }) => type);
    this.returns = returns;
    for (const { name, type } of parameters) scope.declare(name, type);
    scope.yields = undefined;
    scope.returns = {
      target: returns,
      accept: (value) => (returns === VOID ? mismatch(value.type, VOID) : coerce(value, returns).code),
    };
  }

  reach(): void {
    const { compile, scope } = this.declaration;
    if (this.isReached || !compile) return;
    this.isReached = true;
    scope.unit.later(() => {
      this.code = compile();
    });
  }

  /** A frame to fill with the receiver, which is null for a static method, and then the arguments. */
  newFrame(): Frame {
    return new Array(this.declaration.scope.layout.size);
  }

  call(operands: Frame): unknown {
    const { thisSlot } = this.owner;
    const frame = thisSlot === 0 ? operands : withCaptured(operands, thisSlot);
    spend(1 + (frame.length >> 4));
    if (--machine.depthLeft < 0) exhaust('depth');
    const result = this.code(frame);
    machine.depthLeft++;
    return result;
  }

  /** Calls the override that the receiver's class has. */
  dispatch(operands: Frame): unknown {
    const receiver = nonNull(operands[0] as JObject | null);
    if (receiver.cls === this.owner && !this.isAbstract) return this.call(operands);
    if (receiver instanceof Lambda && this.isAbstract) return receiver.asFunction()(...operands.slice(1));
    let method = this.implementations.get(receiver.cls);
    if (!method) {
      method = overrideIn(receiver.cls, this) ?? unsupported(`the abstract method ${this.name}`);
      this.implementations.set(receiver.cls, method);
    }
    return method instanceof UserMethod ? method.call(operands) : unsupported(`the implicit method ${this.name}`);
  }

  bind(operands: readonly Code[], isVirtual = !this.isStatic && !this.declaration.isPrivate): Code {
    this.reach();
    if (isVirtual) this.declaration.scope.unit.calledNames.add(this.name);
    const codes = this.isStatic ? [() => null, ...operands] : operands;
    return (outer) => {
      const frame = this.newFrame();
      for (let i = 0; i < codes.length; i++) frame[i] = codes[i](outer);
      if (isVirtual) return this.dispatch(frame);
      if (!this.isStatic) nonNull(frame[0]);
      return this.call(frame);
    };
  }

  /** The method as `super` calls it. */
  withoutDispatch(): Method {
    return { ...this, bind: (operands) => this.bind(operands, false) };
  }
}

function withCaptured(operands: Frame, thisSlot: number): Frame {
  const frame = (operands[0] as Holder | null)?.captured.slice(0, thisSlot) ?? [];
  frame.length = thisSlot;
  return frame.concat(operands);
}

/** The method that runs when `overridden` is called on an object of that class. A class wins over an interface. */
export function overrideIn(cls: JClass, overridden: Method): Method | undefined {
  const matches = methodsOf(cls, overridden.name).filter(({ owner, isAbstract, parameters }) => {
    const bindings = memberBindings({ cls: owner, args: owner.typeParameters.map(({ raw }) => raw) }, overridden.owner);
    const isSame = (type: Type, i: number) => erasure(substitute(type, bindings).cls) === erasure(parameters[i].cls);
    return !isAbstract && parameters.length === overridden.parameters.length && overridden.parameters.every(isSame);
  });
  const written = matches.filter((method) => method instanceof UserMethod);
  const isHidden = (method: Method) =>
    written.some(({ owner }) => owner !== method.owner && owner.isSubclassOf(method.owner));
  return (
    written.find(({ owner }) => owner.kind === 'class') ?? written.find((method) => !isHidden(method)) ?? matches[0]
  );
}

/** The header of a method or a constructor. */
export function signatureOf(node: Node, scope: Scope) {
  const typeParameters = declareTypeParameters(node, scope);
  const written = childrenOf(node.childForFieldName('parameters')).filter(({ type }) => type !== 'receiver_parameter');
  const parameters = written.map((parameter) => resolveParameter(parameter, scope));
  return { scope, typeParameters, parameters, isVariadic: written.at(-1)?.type === 'spread_parameter' };
}

export function declaredMethod(node: Node, owner: UserClass): UserMethod {
  const scope = owner.methodScope();
  const block = node.childForFieldName('body');
  if (hasModifier(node, 'native')) cannotRun(`the native method ${nameOf(node)}`);
  const compile = () => {
    if (node.hasError) cannotRun(`a syntax error, in the method ${nameOf(node)}`);
    scope.unit.compiledMethods.add(node.id);
    return body(childrenOf(block), scope);
  };
  return new UserMethod({
    ...signatureOf(node, scope),
    name: nameOf(node),
    returns: declaredType(part(node, 'type'), node, scope),
    isStatic: hasModifier(node, 'static'),
    isPrivate: hasModifier(node, 'private'),
    compile: block ? compile : undefined,
  });
}
