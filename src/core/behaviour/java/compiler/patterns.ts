import type { Node } from 'web-tree-sitter';
import type { Ref } from '../runtime/objects.ts';
import { type Code, erasure, type Type } from '../types/classes.ts';
import { isPrimitive } from '../types/primitives.ts';
import { memberCallee } from './calls.ts';
import { isSubtype } from './conversions.ts';
import { invoke } from './overloads.ts';
import { type Expr, local, type Scope, saving } from './scope.ts';
import { cannotRun, childrenOf, excerpt } from './syntax.ts';
import { findClass, resolveType } from './type-names.ts';
import { UserClass } from './user-class.ts';

function recordPattern(node: Node, value: Expr, scope: Scope): Code<boolean> {
  const [name, body] = childrenOf(node);
  const cls = findClass(name.text.replace(/<.*/s, ''), scope);
  if (!(cls instanceof UserClass)) return cannotRun(`the pattern ${excerpt(node)}`);
  const type = value.type.cls === cls ? value.type : cls.raw;
  const slot = scope.newSlot();
  const save = saving(value.code, slot) as Code<Ref>;
  const receiver = local(type, slot);
  const parts = childrenOf(body).map((part, at) => {
    const component = invoke({ ...memberCallee(cls, cls.instanceFields[at].name), args: [], receiver }, scope);
    return pattern(part, component, scope);
  });
  return (frame) => save(frame)?.cls === cls && parts.every((matches) => matches(frame));
}

/** Tests a value and binds the pattern's variables. A type that the value has anyway also matches null (JLS 14.30). */
export function pattern(node: Node, value: Expr, scope: Scope): Code<boolean> {
  if (node.type === 'pattern') return pattern(childrenOf(node)[0], value, scope);
  if (node.type === 'record_pattern') return recordPattern(node, value, scope);
  const [written, name] = childrenOf(node);
  const type: Type = !name || written.text === 'var' ? value.type : resolveType(written, scope);
  const save = saving(value.code, scope.declare(name?.text ?? '_', type)) as Code<Ref>;
  if ((isPrimitive(type) || isPrimitive(value.type)) && type !== value.type) cannotRun(`the pattern ${excerpt(node)}`);
  const isTotal = type === value.type || isSubtype(value.type, type);
  const cls = erasure(type.cls);
  return (frame) => {
    const object = save(frame);
    return isTotal || (object?.cls.isSubclassOf(cls) ?? false);
  };
}
