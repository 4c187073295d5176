import type { Node } from 'web-tree-sitter';
import type { Code } from '../types/classes.ts';
import { INT, unboxed } from '../types/primitives.ts';
import { cast, coerce } from './conversions.ts';
import { expression, expressionAs } from './expressions.ts';
import { applyBinary } from './operators.ts';
import { type Place, place } from './places.ts';
import { constantOf, type Expr, type Scope, saving, slotCode } from './scope.ts';
import { cannotRun, childrenOf, excerpt, part } from './syntax.ts';

function writablePlace(node: Node, scope: Scope): Required<Place> {
  const target = place(node, scope);
  if (target.operands.length > 0) scope.unit.mayMutate = true;
  return { ...target, store: target.store ?? cannotRun(`an assignment to ${excerpt(node)}`) };
}

/** Stores what `change` makes of the old value. The place's operands are evaluated once. */
function modify(target: Required<Place>, scope: Scope, change: (old: Expr) => Expr): Code {
  const slots = target.operands.map(() => scope.newSlot());
  const changed = cast(change(target.load(slots.map(slotCode))), unboxed(target.type));
  const operands = target.operands.map((operand, i) => saving(operand, slots[i]));
  return target.store(operands, coerce(changed, target.type).code);
}

export function assignment(node: Node, scope: Scope): Expr {
  const target = writablePlace(part(node, 'left'), scope);
  const { type } = target;
  const operator = part(node, 'operator').type.slice(0, -1);
  const right = part(node, 'right');
  if (!operator) return { type, code: target.store(target.operands, expressionAs(right, scope, type).code) };
  return { type, code: modify(target, scope, (old) => applyBinary(operator, old, expression(right, scope), scope)) };
}

function countLocal(slot: number, step: number, isPrefix: boolean): Code {
  return (frame) => {
    const old = frame[slot] as number;
    const next = (old + step) | 0;
    frame[slot] = next;
    return isPrefix ? next : old;
  };
}

export function increment(node: Node, scope: Scope): Expr {
  const target = writablePlace(childrenOf(node)[0], scope);
  const { type } = target;
  const isPrefix = !node.firstChild?.isNamed;
  const step = (isPrefix ? node.firstChild : node.lastChild)?.type === '++' ? 1 : -1;
  const { slot } = target.load(target.operands);
  if (slot !== undefined && type === INT) return { type, code: countLocal(slot, step, isPrefix) };
  const oldSlot = scope.newSlot();
  const store = modify(target, scope, (old) =>
    applyBinary('+', { type, code: saving(old.code, oldSlot) }, constantOf(INT, step), scope),
  );
  if (isPrefix) return { type, code: store };
  return {
    type,
    code: (frame) => {
      store(frame);
      return frame[oldSlot];
    },
  };
}
