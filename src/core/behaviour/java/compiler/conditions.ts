import type { Node } from 'web-tree-sitter';
import type { Ref } from '../runtime/objects.ts';
import { type Code, erasure, type Type } from '../types/classes.ts';
import { commonType } from '../types/generics.ts';
import { BOOLEAN, BYTE, boxed, isNumeric, promoted, SHORT, unboxed } from '../types/primitives.ts';
import { coerce, isNarrowable, isSubtype } from './conversions.ts';
import { expression } from './expressions.ts';
import { not } from './operators.ts';
import { pattern } from './patterns.ts';
import { constantOf, type Expr, type Scope, saving } from './scope.ts';
import { part, unwrapped } from './syntax.ts';
import { resolveType } from './type-names.ts';

function shortCircuit(operator: string, left: Expr, right: Expr): Expr {
  const [a, b] = [left.code, right.code];
  const code: Code = operator === '&&' ? (frame) => a(frame) && b(frame) : (frame) => a(frame) || b(frame);
  const isConstant = left.constant !== undefined && right.constant !== undefined;
  return isConstant ? constantOf(BOOLEAN, code([])) : { type: BOOLEAN, code };
}

/** A test that decides where control goes. Each operand of && and || counts as two branches. */
export function condition(written: Node, scope: Scope): Expr {
  const node = unwrapped(written);
  const operator = node.childForFieldName('operator')?.type;
  if (operator === '!') return not(condition(part(node, 'operand'), scope), scope);
  if (operator === '&&' || operator === '||') {
    return shortCircuit(operator, condition(part(node, 'left'), scope), condition(part(node, 'right'), scope));
  }
  const test = coerce(expression(node, scope), BOOLEAN);
  if (test.constant !== undefined) return test;
  const { code } = test;
  const [yes, no] = [scope.unit.newBranch(), scope.unit.newBranch()];
  return {
    type: BOOLEAN,
    code: (frame) => {
      const holds = code(frame);
      (holds ? yes : no).take();
      return holds;
    },
  };
}

/** The type of a conditional or switch expression with these results (JLS 15.25 and 15.28.1). */
export function resultType(results: readonly Expr[], target: Type | undefined): Type {
  const types = results.map(({ type }) => unboxed(type));
  if (results.every(({ type }) => type === results[0].type)) return results[0].type;
  if (types.every((type) => type === BOOLEAN)) return BOOLEAN;
  if (!types.every(isNumeric)) {
    const common = results.map(({ type }) => boxed(type)).reduce(commonType);
    return target?.cls.kind === 'interface' && !isSubtype(common, target) ? target : common;
  }
  const holds = (type: Type, i: number) =>
    types[i] === type || (types[i] === BYTE && type === SHORT) || isNarrowable(results[i], type);
  return types.find((type) => types.every((_, i) => holds(type, i))) ?? promoted(...types);
}

export function ternary(node: Node, scope: Scope, target?: Type): Expr {
  const test = condition(part(node, 'condition'), scope);
  const results = ['consequence', 'alternative'].map((field) => expression(part(node, field), scope, target));
  const type = resultType(results, target);
  const [yes, no] = results.map((result) => coerce(result, type));
  if ([test, yes, no].every(({ constant }) => constant !== undefined)) return test.constant ? yes : no;
  const [holds, a, b] = [test.code, yes.code, no.code];
  return { type, code: (frame) => (holds(frame) ? a(frame) : b(frame)) };
}

export function instanceOf(node: Node, scope: Scope): Expr {
  const left = expression(part(node, 'left'), scope);
  const written = node.childForFieldName('right');
  if (!written) return { type: BOOLEAN, code: pattern(part(node, 'pattern'), left, scope) };
  const [tested, type] = [left.code, resolveType(written, scope)];
  const binding = node.childForFieldName('name');
  const value = (binding ? saving(tested, scope.declare(binding.text, type)) : tested) as Code<Ref>;
  const cls = erasure(type.cls);
  return { type: BOOLEAN, code: (frame) => value(frame)?.cls.isSubclassOf(cls) ?? false };
}
