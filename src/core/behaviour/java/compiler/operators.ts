import type { Node } from 'web-tree-sitter';
import { Abort, beginCall, FOLDING_BUDGET } from '../runtime/machine.ts';
import { Throwable } from '../runtime/objects.ts';
import { freshString, JString } from '../runtime/strings.ts';
import { type Code, STRING, spell, type Type } from '../types/classes.ts';
import {
  BOOLEAN,
  INT,
  isFloating,
  isIntegral,
  isNumeric,
  isPrimitive,
  promoted,
  unboxed,
} from '../types/primitives.ts';
import { ARITHMETIC, COMPARISONS } from './arithmetic.ts';
import { condition } from './conditions.ts';
import { asText, cast, coerce, convertPrimitive, unbox } from './conversions.ts';
import { expression } from './expressions.ts';
import { constantOf, type Expr, type Scope } from './scope.ts';
import { cannotRun, part } from './syntax.ts';

/** A constant where all the operands are. Division by zero is left to throw when it runs. */
function folded(result: Expr, operands: readonly Expr[], scope: Scope): Expr {
  if (operands.some(({ constant }) => constant === undefined)) return result;
  try {
    beginCall(FOLDING_BUDGET);
    const value = result.code([]);
    return constantOf(result.type, value instanceof JString ? scope.unit.intern(value.text) : value);
  } catch (error) {
    if (error instanceof Throwable || error instanceof Abort) return result;
    throw error;
  }
}

function concatenation(left: Expr, right: Expr): Expr {
  const [a, b] = [asText(left), asText(right)];
  return { type: STRING, code: (frame) => freshString(a(frame) + b(frame)) };
}

function operandType(operator: string, a: Type, b: Type): Type | undefined {
  if (a === BOOLEAN && b === BOOLEAN) return BOOLEAN;
  if (/<<|>>/.test(operator)) return isIntegral(a) && isIntegral(b) ? promoted(a) : undefined;
  return isNumeric(a) && isNumeric(b) ? promoted(a, b) : undefined;
}

function operation(operator: string, left: Expr, right: Expr): Expr {
  if (operator === '+' && (left.type === STRING || right.type === STRING)) return concatenation(left, right);
  const comparison = COMPARISONS[operator];
  const isComparison = operator in COMPARISONS;
  if (operator === '==' || operator === '!=') {
    if (!isPrimitive(left.type) && !isPrimitive(right.type)) {
      return { type: BOOLEAN, code: comparison(left.code as Code<never>, right.code as Code<never>) };
    }
    if (!isPrimitive(unboxed(left.type))) return operation(operator, cast(left, right.type), right);
    if (!isPrimitive(unboxed(right.type))) return operation(operator, left, cast(right, left.type));
  }
  const type = operandType(operator, unboxed(left.type), unboxed(right.type));
  const make = type && (comparison ?? ARITHMETIC.get(type)?.[operator]);
  if (!make) return cannotRun(`${operator} on ${spell(left.type)} and ${spell(right.type)}`);
  const [a, b] = [left, right].map((operand) => convertPrimitive(unbox(operand), type).code as Code<never>);
  return { type: isComparison ? BOOLEAN : type, code: make(a, b) };
}

export function applyBinary(operator: string, left: Expr, right: Expr, scope: Scope): Expr {
  return folded(operation(operator, left, right), [left, right], scope);
}

export function binary(node: Node, scope: Scope): Expr {
  const operator = part(node, 'operator').type;
  if (operator === '&&' || operator === '||') return condition(node, scope);
  return applyBinary(operator, expression(part(node, 'left'), scope), expression(part(node, 'right'), scope), scope);
}

export function not(operand: Expr, scope: Scope): Expr {
  const { code } = coerce(operand, BOOLEAN);
  return folded({ type: BOOLEAN, code: (frame) => !code(frame) }, [operand], scope);
}

export function unary(node: Node, scope: Scope): Expr {
  const operator = part(node, 'operator').type;
  const operand = unbox(expression(part(node, 'operand'), scope));
  if (operator === '!') return not(operand, scope);
  if (operator === '+') return convertPrimitive(operand, promoted(operand.type));
  const result = applyBinary(operator === '-' ? '*' : '^', operand, constantOf(INT, -1), scope);
  if (operator === '-' && /(integer|point)_literal$/.test(part(node, 'operand').type)) {
    const constant = result.constant as number;
    scope.unit.constants.splice(-1, 1, isFloating(result.type) ? constant : BigInt(constant));
  }
  return result;
}
