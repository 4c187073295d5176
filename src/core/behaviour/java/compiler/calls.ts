import type { Node } from 'web-tree-sitter';
import { arrayFrom, type JArray } from '../runtime/arrays.ts';
import { nonNull } from '../runtime/objects.ts';
import { type Code, type JClass, libraryClass, type Method, type Type } from '../types/classes.ts';
import { functionalMethod, methodsOf } from '../types/generics.ts';
import { verified } from './conversions.ts';
import { expression } from './expressions.ts';
import { takesArguments } from './lambdas.ts';
import { type Argument, type Call, invoke } from './overloads.ts';
import { qualifyingClass, superOf } from './places.ts';
import type { Expr, Scope } from './scope.ts';
import { cannotRun, childrenOf, nameOf, part, unwrapped } from './syntax.ts';
import { UserMethod } from './user-method.ts';

function importedMethods(name: string, { unit }: Scope): Method[] {
  const imports = unit.staticImports.filter(({ member }) => member === name || member === '*');
  return imports.flatMap(({ cls }) => methodsOf(cls, name)).filter(({ isStatic }) => isStatic);
}

/** The class that a call such as `Comparator.comparing(...)` makes, whose type arguments come from where it stands. */
function factoryProduct(call: Node, scope: Scope): JClass | undefined {
  const object = call.childForFieldName('object');
  const cls = object && qualifyingClass(object, scope);
  const [method] = object ? (cls ? methodsOf(cls, nameOf(call)) : []) : importedMethods(nameOf(call), scope);
  const product = method?.returns.cls;
  return product && (product === libraryClass('Collector') || functionalMethod(product)) ? product : undefined;
}

function argument(written: Node, scope: Scope): Argument {
  const node = unwrapped(written);
  const compile = (target: Type) => expression(node, scope, target);
  if (node.type === 'lambda_expression' || node.type === 'method_reference') {
    const fits = (cls: JClass) => {
      const method = functionalMethod(cls);
      return method ? takesArguments(node, method.parameters.length, scope) : false;
    };
    return { fits, compile };
  }
  const product = node.type === 'method_invocation' && factoryProduct(node, scope);
  return product ? { fits: (cls) => product.isSubclassOf(cls), compile } : expression(node, scope);
}

export function argumentsOf(call: Node, scope: Scope): Argument[] {
  return childrenOf(call.childForFieldName('arguments')).map((node) => argument(node, scope));
}

type Callee = Pick<Call, 'name' | 'candidates' | 'receiver'>;

export function memberCallee(cls: JClass, name: string, receiver?: Expr): Callee {
  return { name: `${cls.name || 'this'}.${name}`, candidates: methodsOf(cls, name), receiver };
}

function unqualifiedCallee(name: string, scope: Scope): Callee {
  const owner = scope.find(({ classBody }) =>
    classBody && methodsOf(classBody, name).length > 0 ? classBody : undefined,
  );
  const candidates = owner ? methodsOf(owner, name) : importedMethods(name, scope);
  return { name: `the method ${name}`, candidates, receiver: owner?.self };
}

function superCallee(name: string, scope: Scope): Callee {
  const receiver = superOf(scope);
  const inherited = methodsOf(receiver.type.cls, name).filter((method) => method instanceof UserMethod);
  return { name: `super.${name}`, candidates: inherited.map((method) => method.withoutDispatch()), receiver };
}

function callee(node: Node, scope: Scope): Callee {
  const name = nameOf(node);
  const object = node.childForFieldName('object');
  if (!object) return unqualifiedCallee(name, scope);
  if (object.type === 'super') return superCallee(name, scope);
  const cls = qualifyingClass(object, scope);
  if (cls) return memberCallee(cls, name);
  const receiver = expression(object, scope);
  if (receiver.type.cls.kind === 'primitive') cannotRun(`a call of ${name} on ${receiver.type.cls.name}`);
  return memberCallee(receiver.type.cls, name, receiver);
}

function arrayClone(array: Expr): Expr {
  const code = verified(array).code as Code<JArray | null>;
  return {
    type: array.type,
    code: (frame) => {
      const { cls, items } = nonNull(code(frame));
      return arrayFrom(cls, items.slice());
    },
  };
}

export function methodCall(node: Node, scope: Scope, target?: Type): Expr {
  const called = callee(node, scope);
  if (called.receiver?.type.cls.component && part(node, 'name').text === 'clone') return arrayClone(called.receiver);
  if (called.candidates.length === 0) cannotRun(called.name);
  return invoke({ ...called, args: argumentsOf(node, scope), target }, scope);
}
