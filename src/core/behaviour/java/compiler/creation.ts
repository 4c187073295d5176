import type { Node } from 'web-tree-sitter';
import { arrayFrom, type JArray, newArray } from '../runtime/arrays.ts';
import { raise } from '../runtime/objects.ts';
import { arrayOf, CONSTRUCTOR, type Code, elementOf, erasure, type JClass, type Type } from '../types/classes.ts';
import { asAncestor } from '../types/generics.ts';
import { INT } from '../types/primitives.ts';
import { argumentsOf } from './calls.ts';
import { expressionAs } from './expressions.ts';
import { type Argument, invoke } from './overloads.ts';
import type { Expr, Scope } from './scope.ts';
import { cannotRun, childOfType, childrenOf, excerpt, part } from './syntax.ts';
import { resolveType, withDimensions } from './type-names.ts';
import { UserClass } from './user-class.ts';

export function construct(created: Type, args: readonly Argument[], scope: Scope, target?: Type): Expr {
  const { name, members } = created.cls;
  return invoke({ name: `new ${name}`, candidates: members.methods(CONSTRUCTOR), args, created, target }, scope);
}

export const anonymousClass = (node: Node, scope: Scope, parent: Type) =>
  new UserClass(node, scope.unit, scope).link([parent]);

export function objectCreation(node: Node, scope: Scope, target?: Type): Expr {
  if (node.firstChild?.type !== 'new') cannotRun(`the qualified creation ${excerpt(node)}`);
  const type = resolveType(part(node, 'type'), scope);
  const args = argumentsOf(node, scope);
  if (!childOfType(node, 'class_body')) return construct(type, args, scope, target);
  const parent = (type.args.length === 0 && target && asAncestor(target, type.cls)) || type;
  return construct(anonymousClass(node, scope, parent).raw, args, scope);
}

export function arrayInitializer(node: Node, scope: Scope, type?: Type): Expr {
  if (!type?.cls.component) return cannotRun(`${excerpt(node)} where no array is declared`);
  const cls = erasure(type.cls);
  const items = childrenOf(node).map((item) => expressionAs(item, scope, elementOf(type)));
  if (items.every(({ constant }) => constant !== undefined)) {
    const constants = items.map(({ constant }) => constant);
    return { type, code: () => arrayFrom(cls, constants.slice()) };
  }
  return {
    type,
    code: (frame) =>
      arrayFrom(
        cls,
        items.map(({ code }) => code(frame)),
      ),
  };
}

function nestedArrays(cls: JClass, [length, ...inner]: readonly number[]): JArray {
  const array = newArray(cls, length);
  if (inner.length > 0) for (let i = 0; i < length; i++) array.items[i] = nestedArrays(array.component, inner);
  return array;
}

export function arrayCreation(node: Node, scope: Scope): Expr {
  const sized = childrenOf(node).filter(({ type }) => type === 'dimensions_expr');
  const element = withDimensions(resolveType(part(node, 'type'), scope), childOfType(node, 'dimensions'));
  const type = sized.reduce(arrayOf, element);
  if (sized.length === 0) return arrayInitializer(part(node, 'value'), scope, type);
  const cls = erasure(type.cls);
  const lengths = sized.map((size) => expressionAs(childrenOf(size).at(-1) as Node, scope, INT).code as Code<number>);
  const [first] = lengths;
  if (lengths.length === 1) return { type, code: (frame) => newArray(cls, first(frame)) };
  return {
    type,
    code: (frame) => {
      const sizes = lengths.map((length) => length(frame));
      const negative = sizes.find((size) => size < 0);
      return negative ? raise('NegativeArraySizeException', String(negative)) : nestedArrays(cls, sizes);
    },
  };
}
