import type { Node } from 'web-tree-sitter';
import type { JArray } from '../runtime/arrays.ts';
import type { Collection } from '../runtime/collections/collection.ts';
import { spend } from '../runtime/machine.ts';
import { nonNull } from '../runtime/objects.ts';
import { type Code, elementOf, libraryClass, OBJECT, spell } from '../types/classes.ts';
import { asAncestor } from '../types/generics.ts';
import { condition } from './conditions.ts';
import { coerce, verified } from './conversions.ts';
import { expression } from './expressions.ts';
import { type Jump, NORMAL, type Scope, type Statement, slotCode } from './scope.ts';
import { effect, sequence, statement } from './statements.ts';
import { cannotRun, nameOf, part } from './syntax.ts';
import { declaredType } from './type-names.ts';

type LoopScope = Scope & { readonly jump: Jump };

function loop(test: Code, run: Statement, update: Statement | undefined, { breaks, continues }: Jump): Statement {
  return (frame) => {
    while (test(frame)) {
      spend(1);
      const signal = run(frame);
      if (signal !== NORMAL && signal !== continues) return signal === breaks ? NORMAL : signal;
      update?.(frame);
    }
    return NORMAL;
  };
}

export function whileLoop(node: Node, scope: LoopScope): Statement {
  const test = condition(part(node, 'condition'), scope).code;
  return loop(test, statement(part(node, 'body'), scope), undefined, scope.jump);
}

export function doLoop(node: Node, scope: LoopScope): Statement {
  const run = statement(part(node, 'body'), scope);
  const test = condition(part(node, 'condition'), scope).code;
  const { breaks, continues } = scope.jump;
  return (frame) => {
    do {
      spend(1);
      const signal = run(frame);
      if (signal !== NORMAL && signal !== continues) return signal === breaks ? NORMAL : signal;
    } while (test(frame));
    return NORMAL;
  };
}

export function forLoop(node: Node, scope: LoopScope): Statement {
  const clause = (one: Node) =>
    one.type === 'local_variable_declaration' ? statement(one, scope) : effect(expression(one, scope).code);
  const clauses = (field: string) =>
    node
      .childrenForFieldName(field)
      .filter(({ isNamed }) => isNamed)
      .map(clause);
  const start = clauses('init');
  const written = node.childForFieldName('condition');
  const test = written ? condition(written, scope).code : () => true;
  const update = sequence(clauses('update'));
  return sequence([...start, loop(test, statement(part(node, 'body'), scope), update, scope.jump)]);
}

export function forEachLoop(node: Node, scope: LoopScope): Statement {
  const source = verified(expression(part(node, 'value'), scope));
  const isArray = Boolean(source.type.cls.component);
  const iterable = isArray ? undefined : asAncestor(source.type, libraryClass('Iterable'));
  if (!isArray && !iterable) cannotRun(`a loop over ${spell(source.type)}`);
  const element = iterable ? (iterable.args[0] ?? OBJECT) : elementOf(source.type);
  const written = part(node, 'type');
  const type = written.text === 'var' ? element : declaredType(written, node, scope);
  const slot = scope.declare(nameOf(node), type);
  const convert = coerce({ type: element, code: slotCode(slot), isErased: !isArray }, type).code;
  const [entered, finished] = [scope.unit.newBranch(), scope.unit.newBranch()];
  const run = statement(part(node, 'body'), scope);
  const { breaks, continues } = scope.jump;
  const { code } = source;
  return (frame) => {
    const object = nonNull(code(frame));
    for (const item of isArray ? (object as JArray).items : (object as Collection)) {
      spend(1);
      entered.take();
      frame[slot] = item;
      frame[slot] = convert(frame);
      const signal = run(frame);
      if (signal !== NORMAL && signal !== continues) return signal === breaks ? NORMAL : signal;
    }
    finished.take();
    return NORMAL;
  };
}
