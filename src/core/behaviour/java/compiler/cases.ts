import type { Node } from 'web-tree-sitter';
import type { Branch } from '../runtime/machine.ts';
import { type JObject, nonNull, type Ref } from '../runtime/objects.ts';
import { type Code, STRING, spell } from '../types/classes.ts';
import { INT, widens } from '../types/primitives.ts';
import { condition } from './conditions.ts';
import { unbox } from './conversions.ts';
import { expression } from './expressions.ts';
import type { Instance } from './instances.ts';
import { pattern } from './patterns.ts';
import { type Expr, local, type Scope, saving } from './scope.ts';
import { cannotRun, childrenOf, excerpt } from './syntax.ts';
import { UserClass } from './user-class.ts';

/** Cases are keyed by number, or by the text of a string or the name of an enum's constant. */
function selector(value: Expr, scope: Scope): { key: Code; keyOf(label: Node): unknown } {
  const { type, code } = unbox(value);
  if (type.cls instanceof UserClass && type.cls.isEnum) {
    return {
      key: (frame) => (nonNull(code(frame)) as Instance).enumConstant.name,
      keyOf: (label) => label.text.split('.').at(-1),
    };
  }
  if (type !== STRING && !widens(type, INT)) cannotRun(`a switch on ${spell(type)}`);
  const constant = (label: Node) => expression(label, scope).constant ?? cannotRun(`the case ${excerpt(label)}`);
  if (type !== STRING) return { key: code, keyOf: constant };
  return {
    key: (frame) => (nonNull(code(frame)) as JObject).show(),
    keyOf: (label) => (constant(label) as JObject).show(),
  };
}

interface Case {
  /** The index of its group of statements. */
  readonly start: number;
  readonly branch: Branch;
}

/** Finds the case for a value. Labels are added in source order, each with the scope of its statements. */
interface Chooser {
  add(label: Node, scope: Scope, newCase: () => Case): void;
  choose: Code<Case | undefined>;
}

export function byConstant(value: Expr, outer: Scope): Chooser {
  const { key, keyOf } = selector(value, outer);
  const cases = new Map<unknown, Case>();
  return {
    add(label, _, newCase) {
      for (const constant of childrenOf(label)) cases.set(keyOf(constant), newCase());
    },
    choose: (frame) => cases.get(key(frame)),
  };
}

/** For a switch with patterns or `case null`, whose labels are tried in turn. */
export function byPattern({ type, code }: Expr, outer: Scope): Chooser {
  const value = local(type, outer.newSlot());
  const save = saving(code, value.slot as number);
  const cases: (Case & { readonly matches: Code })[] = [];
  let ofNull: Case | undefined;
  return {
    add(label, scope, newCase) {
      const parts = childrenOf(label);
      const guard = parts.find((part) => part.type === 'guard');
      for (const part of parts.filter((each) => each !== guard && each.text !== 'default')) {
        if (part.type === 'null_literal') ofNull = newCase();
        else if (part.type === 'pattern') {
          const fits = pattern(part, value, scope);
          const holds = guard ? condition(childrenOf(guard)[0], scope).code : () => true;
          cases.push({ ...newCase(), matches: (frame) => fits(frame) && holds(frame) });
        } else {
          const { key, keyOf } = selector(value, scope);
          const wanted = keyOf(part);
          cases.push({ ...newCase(), matches: (frame) => key(frame) === wanted });
        }
      }
    },
    choose(frame) {
      const chosen = save(frame) as Ref;
      if (chosen === null && ofNull) return ofNull;
      nonNull(chosen);
      return cases.find(({ matches }) => matches(frame));
    },
  };
}
