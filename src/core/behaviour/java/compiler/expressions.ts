import type { Node } from 'web-tree-sitter';
import { classObject } from '../runtime/class-objects.ts';
import { erasure, libraryClass, NULL, type Type } from '../types/classes.ts';
import { BOOLEAN, boxed } from '../types/primitives.ts';
import { assignment, increment } from './assignments.ts';
import { methodCall } from './calls.ts';
import { instanceOf, ternary } from './conditions.ts';
import { cast, coerce } from './conversions.ts';
import { arrayCreation, arrayInitializer, objectCreation } from './creation.ts';
import { lambda, methodReference } from './lambdas.ts';
import { charLiteral, floatLiteral, integerLiteral, stringLiteral } from './literals.ts';
import { binary, unary } from './operators.ts';
import { read } from './places.ts';
import { constantOf, type Expr, type Scope } from './scope.ts';
import { switchExpression } from './switches.ts';
import { cannotRun, childrenOf, excerpt, part } from './syntax.ts';
import { resolveType } from './type-names.ts';

function castExpression(node: Node, scope: Scope): Expr {
  const type = resolveType(part(node, 'type'), scope);
  return cast(expression(part(node, 'value'), scope, type), type);
}

function classLiteral(node: Node, scope: Scope): Expr {
  const type = resolveType(childrenOf(node)[0], scope);
  const value = classObject(erasure(type.cls));
  return { type: { cls: libraryClass('Class'), args: [boxed(type)] }, code: () => value };
}

/** The target is the type that the context wants. It guides lambdas and inference; the result is not converted to it. */
export function expression(node: Node, scope: Scope, target?: Type): Expr {
  switch (node.type) {
    case 'identifier':
    case 'field_access':
    case 'array_access':
      return read(node, scope);
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return integerLiteral(node, scope);
    case 'decimal_floating_point_literal':
    case 'hex_floating_point_literal':
      return floatLiteral(node, scope);
    case 'string_literal':
      return stringLiteral(node, scope);
    case 'character_literal':
      return charLiteral(node, scope);
    case 'true':
    case 'false':
      return constantOf(BOOLEAN, node.type === 'true');
    case 'null_literal':
      return { type: NULL, code: () => null };
    case 'class_literal':
      return classLiteral(node, scope);
    case 'this':
      return scope.owner.self;
    case 'parenthesized_expression':
      return expression(childrenOf(node)[0], scope, target);
    case 'binary_expression':
      return binary(node, scope);
    case 'unary_expression':
      return unary(node, scope);
    case 'assignment_expression':
      return assignment(node, scope);
    case 'update_expression':
      return increment(node, scope);
    case 'ternary_expression':
      return ternary(node, scope, target);
    case 'instanceof_expression':
      return instanceOf(node, scope);
    case 'cast_expression':
      return castExpression(node, scope);
    case 'switch_expression':
      return switchExpression(node, scope, target);
    case 'method_invocation':
      return methodCall(node, scope, target);
    case 'object_creation_expression':
      return objectCreation(node, scope, target);
    case 'array_creation_expression':
      return arrayCreation(node, scope);
    case 'array_initializer':
      return arrayInitializer(node, scope, target);
    case 'lambda_expression':
      return lambda(node, scope, target);
    case 'method_reference':
      return methodReference(node, scope, target);
    default:
      return cannotRun(`the expression ${excerpt(node)}`);
  }
}

export const expressionAs = (node: Node, scope: Scope, type: Type) => coerce(expression(node, scope, type), type);
