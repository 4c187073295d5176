import type { Node } from 'web-tree-sitter';
import type { JArray } from '../runtime/arrays.ts';
import { nonNull } from '../runtime/objects.ts';
import { type Code, elementOf, type Field, type JClass, spell, type Type } from '../types/classes.ts';
import { memberBindings, substitute } from '../types/generics.ts';
import { INT, isPrimitive } from '../types/primitives.ts';
import { coerce, verified } from './conversions.ts';
import { expression } from './expressions.ts';
import { constantOf, type Expr, local, type Scope, saving, type Variable } from './scope.ts';
import { cannotRun, excerpt, part, unwrapped } from './syntax.ts';
import { findClass } from './type-names.ts';
import { UserClass } from './user-class.ts';

/** A variable, a field or an array element. Its operands, such as an array and an index, say which. */
export interface Place {
  readonly type: Type;
  readonly operands: readonly Code[];
  load(operands: readonly Code[]): Expr;
  store?(operands: readonly Code[], value: Code): Code;
}

function variablePlace({ type, slot, constant }: Variable): Place {
  return {
    type,
    operands: [],
    load: () => (constant === undefined ? local(type, slot) : constantOf(type, constant)),
    store: (_, value) => saving(value, slot),
  };
}

function fieldPlace(cls: JClass, name: string, holder?: Expr): Place | undefined {
  const owner = [...cls.lineage].find(({ members }) => members.field(name));
  if (!owner) return undefined;
  const field = owner.members.field(name) as Field;
  if (!holder && !field.isStatic) cannotRun(`the field ${name} without an object`);
  const type = holder ? substitute(field.type, memberBindings(holder.type, owner)) : field.type;
  const store = field.store?.bind(field);
  const { constant } = field;
  return {
    type,
    operands: [holder?.code ?? (() => null)],
    load: ([object]) => (constant === undefined ? { type, code: field.load(object) } : constantOf(type, constant)),
    store: store && (([object], value) => store(object, value)),
  };
}

function namedPlace(name: string, scope: Scope): Place | undefined {
  // A local class is compiled late, and must not see the variables that were declared after it.
  let visibleSlots = Number.POSITIVE_INFINITY;
  const declared = scope.find(({ variables, classBody }) => {
    const variable = variables.get(name);
    if (variable && variable.slot < visibleSlots) return variablePlace(variable);
    if (!classBody) return undefined;
    visibleSlots = classBody.declaredAt;
    return fieldPlace(classBody, name, classBody.self);
  });
  if (declared) return declared;
  const imports = scope.unit.staticImports.filter(({ member }) => member === name || member === '*');
  return imports.map(({ cls }) => fieldPlace(cls, name)).find(Boolean);
}

/** The class that stands before a dot, unless that is an expression. */
export function qualifyingClass(node: Node, scope: Scope): JClass | undefined {
  if (!/identifier$|^field_access$/.test(node.type)) return undefined;
  const name = node.text.replace(/\s/g, '');
  if (!/^[\p{L}\d_$.]+$/u.test(name) || namedPlace(name.split('.')[0], scope)) return undefined;
  return findClass(name, scope);
}

export function superOf({ owner }: Scope): Expr {
  return { type: owner.supertypes[0], code: owner.self.code };
}

function lengthPlace(array: Expr): Place {
  const code = array.code as Code<JArray | null>;
  return { type: INT, operands: [], load: () => ({ type: INT, code: (frame) => nonNull(code(frame)).items.length }) };
}

function memberPlace(node: Node, scope: Scope): Place {
  const object = part(node, 'object');
  const name = part(node, 'field').text;
  const cls = qualifyingClass(object, scope);
  if (cls instanceof UserClass && name === 'this') return { type: cls.raw, operands: [], load: () => cls.self };
  if (cls) return fieldPlace(cls, name) ?? cannotRun(`${cls.name}.${name}`);
  const holder = object.type === 'super' ? superOf(scope) : verified(expression(object, scope));
  if (holder.type.cls.component && name === 'length') return lengthPlace(holder);
  return fieldPlace(holder.type.cls, name, holder) ?? cannotRun(`${holder.type.cls.name || 'this'}.${name}`);
}

function elementPlace(node: Node, scope: Scope): Place {
  const indexed = verified(expression(part(node, 'array'), scope));
  if (!indexed.type.cls.component) cannotRun(`an index into ${spell(indexed.type)}`);
  const type = elementOf(indexed.type);
  const isChecked = !isPrimitive(type);
  return {
    type,
    operands: [indexed.code, coerce(expression(part(node, 'index'), scope), INT).code],
    load: ([array, index]) => ({
      type,
      code: (frame) => {
        const target = array(frame) as JArray | null;
        const at = index(frame) as number;
        return nonNull(target).items[(target as JArray).checkIndex(at)];
      },
    }),
    store:
      ([array, index], value) =>
      (frame) => {
        const target = array(frame) as JArray;
        const at = index(frame) as number;
        const item = value(frame);
        nonNull(target).checkIndex(at);
        target.items[at] = isChecked ? target.checkStore(item) : item;
        return item;
      },
  };
}

const wholeName = (node: Node): string => (node.parent?.type === 'field_access' ? wholeName(node.parent) : node.text);

export function place(written: Node, scope: Scope): Place {
  const node = unwrapped(written);
  if (node.type === 'array_access') return elementPlace(node, scope);
  if (node.type === 'field_access') return memberPlace(node, scope);
  if (node.type !== 'identifier') cannotRun(`an assignment to ${excerpt(node)}`);
  const name = node.text;
  const cls = /^(javax?\.[a-z.]+)?[A-Z]\w*[a-z]\w*/.exec(/^javax?$/.test(name) ? wholeName(node) : name)?.[0];
  return namedPlace(name, scope) ?? cannotRun(cls ? `the class ${cls}` : `the name ${name}`);
}

export function read(node: Node, scope: Scope): Expr {
  const source = place(node, scope);
  return source.load(source.operands);
}
