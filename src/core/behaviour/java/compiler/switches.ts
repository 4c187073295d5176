import type { Node } from 'web-tree-sitter';
import { type Branch, machine, unsupported } from '../runtime/machine.ts';
import { type JObject, nonNull } from '../runtime/objects.ts';
import { type Code, STRING, spell, type Type, UNKNOWN } from '../types/classes.ts';
import { INT, widens } from '../types/primitives.ts';
import { resultType } from './conditions.ts';
import { coerce, fitsLoosely, unbox, verified } from './conversions.ts';
import { expression } from './expressions.ts';
import type { Instance } from './instances.ts';
import { type Expr, NORMAL, type Scope, type Statement } from './scope.ts';
import { breakable, leave, sequence, statement } from './statements.ts';
import { cannotRun, childrenOf, excerpt, part } from './syntax.ts';
import { UserClass } from './user-class.ts';

/** Cases are keyed by number, or by the text of a string or the name of an enum's constant. */
function selector(node: Node, scope: Scope): { key: Code; keyOf(label: Node): unknown } {
  const { type, code } = unbox(verified(expression(node, scope)));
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

/** `ruleBody` compiles what follows an arrow. */
function dispatch(node: Node, scope: Scope, ruleBody: (body: Node) => Statement): Statement {
  const { key, keyOf } = selector(part(node, 'condition'), scope);
  const groups: Statement[] = [];
  const cases = new Map<unknown, { start: number; branch: Branch }>();
  const otherwise = { start: Number.POSITIVE_INFINITY, branch: scope.unit.newBranch() };
  for (const group of childrenOf(part(node, 'body'))) {
    const children = childrenOf(group);
    for (const label of children.filter(({ type }) => type === 'switch_label')) {
      const values = childrenOf(label);
      if (values.length === 0) otherwise.start = groups.length;
      for (const value of values) cases.set(keyOf(value), { start: groups.length, branch: scope.unit.newBranch() });
    }
    const content = children.filter(({ type }) => type !== 'switch_label');
    groups.push(
      group.type === 'switch_rule' ? ruleBody(content[0]) : sequence(content.map((one) => statement(one, scope))),
    );
  }
  return (frame) => {
    const { start, branch } = cases.get(key(frame)) ?? otherwise;
    branch.take();
    for (let i = start; i < groups.length; i++) {
      const signal = groups[i](frame);
      if (signal !== NORMAL) return signal;
    }
    return NORMAL;
  };
}

export function switchStatement(node: Node, outer: Scope): Statement {
  const scope = outer.jumpTarget('switch', []);
  const { breaks } = scope.jump;
  return breakable(
    dispatch(node, scope, (body) => sequence([statement(body, scope), () => breaks])),
    breaks,
  );
}

export function switchExpression(node: Node, outer: Scope, target?: Type): Expr {
  const scope = outer.child();
  const signal = scope.unit.newSignal();
  const results: Expr[] = [];
  // The type is known only once every result has been seen, so each is converted afterwards.
  const converted: Code[] = [];
  const accept = (value: Expr): Code => {
    const index = results.push(value) - 1;
    return (frame) => converted[index](frame);
  };
  scope.yields = { target, signal, accept };
  const run = dispatch(node, scope, (body) =>
    body.type === 'expression_statement'
      ? leave(childrenOf(body)[0], scope, scope.yields, signal)
      : statement(body, scope),
  );
  if (results.length === 0) cannotRun('a switch expression with no result');
  const isPoly = target && results.every((result) => fitsLoosely(result.type, target) && target !== UNKNOWN);
  const type = isPoly ? target : resultType(results, target);
  converted.push(...results.map((result) => coerce(result, type).code));
  return { type, code: (frame) => (run(frame) === signal ? machine.result : unsupported('a switch with no result')) };
}
