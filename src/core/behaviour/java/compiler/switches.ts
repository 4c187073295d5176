import type { Node } from 'web-tree-sitter';
import { machine, unsupported } from '../runtime/machine.ts';
import { type Code, type Type, UNKNOWN } from '../types/classes.ts';
import { byConstant, byPattern } from './cases.ts';
import { resultType } from './conditions.ts';
import { coerce, fitsLoosely, verified } from './conversions.ts';
import { expression } from './expressions.ts';
import { type Expr, NORMAL, type Scope, type Statement } from './scope.ts';
import { breakable, leave, sequence, statement } from './statements.ts';
import { cannotRun, childrenOf, part } from './syntax.ts';

/** `ruleBody` compiles what follows an arrow. */
function dispatch(node: Node, outer: Scope, ruleBody: (body: Node, scope: Scope) => Statement): Statement {
  const written = childrenOf(part(node, 'body'));
  const labelsOf = (group: Node) => childrenOf(group).filter(({ type }) => type === 'switch_label');
  const hasPatterns = written
    .flatMap(labelsOf)
    .flatMap(childrenOf)
    .some(({ type }) => /^(pattern|null_literal)$/.test(type));
  const { add, choose } = (hasPatterns ? byPattern : byConstant)(
    verified(expression(part(node, 'condition'), outer)),
    outer,
  );
  const otherwise = { start: Number.POSITIVE_INFINITY, branch: outer.unit.newBranch() };
  const groups = written.map((group, start) => {
    const scope = group.type === 'switch_rule' ? outer.child() : outer;
    for (const label of labelsOf(group)) {
      if (/(^|,\s*)default$/.test(label.text)) otherwise.start = start;
      add(label, scope, () => ({ start, branch: scope.unit.newBranch() }));
    }
    const content = childrenOf(group).filter(({ type }) => type !== 'switch_label');
    return group.type === 'switch_rule'
      ? ruleBody(content[0], scope)
      : sequence(content.map((one) => statement(one, scope)));
  });
  return (frame) => {
    const { start, branch } = choose(frame) ?? otherwise;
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
    dispatch(node, scope, (body, inner) => sequence([statement(body, inner), () => breaks])),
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
  const run = dispatch(node, scope, (body, inner) =>
    body.type === 'expression_statement'
      ? leave(childrenOf(body)[0], inner, scope.yields, signal)
      : statement(body, inner),
  );
  if (results.length === 0) cannotRun('a switch expression with no result');
  const isPoly = target && results.every((result) => fitsLoosely(result.type, target) && target !== UNKNOWN);
  const type = isPoly ? target : resultType(results, target);
  converted.push(...results.map((result) => coerce(result, type).code));
  return { type, code: (frame) => (run(frame) === signal ? machine.result : unsupported('a switch with no result')) };
}
