import type { Node } from 'web-tree-sitter';
import { machine, spend, unsupported } from '../runtime/machine.ts';
import { nonNull } from '../runtime/objects.ts';
import type { Code } from '../types/classes.ts';
import { defaultValue, VOID } from '../types/primitives.ts';
import { condition } from './conditions.ts';
import { coerce } from './conversions.ts';
import { throwStatement, tryStatement } from './exceptions.ts';
import { expression } from './expressions.ts';
import { doLoop, forEachLoop, forLoop, whileLoop } from './loops.ts';
import { type Exit, NORMAL, RETURN, type Scope, type Statement } from './scope.ts';
import { switchStatement } from './switches.ts';
import { cannotRun, childrenOf, excerpt, hasModifier, nameOf, part } from './syntax.ts';
import { declaredType } from './type-names.ts';
import { isClassDeclaration, UserClass } from './user-class.ts';

const NOTHING: Statement = () => NORMAL;

export function sequence(statements: readonly Statement[]): Statement {
  const [first = NOTHING, second, third] = statements;
  if (statements.length <= 1) return first;
  if (statements.length === 2) return (frame) => first(frame) || second(frame);
  if (statements.length === 3) return (frame) => first(frame) || second(frame) || third(frame);
  return (frame) => {
    spend(statements.length >> 3);
    for (let i = 0; i < statements.length; i++) {
      const signal = statements[i](frame);
      if (signal !== NORMAL) return signal;
    }
    return NORMAL;
  };
}

export function effect(code: Code): Statement {
  return (frame) => {
    code(frame);
    return NORMAL;
  };
}

/** The body of a method or a lambda, as code that gives what it returns. */
export function body(statements: readonly Node[], scope: Scope): Code {
  const run = sequence(statements.map((node) => statement(node, scope)));
  const isVoid = scope.returns?.target === VOID;
  return (frame) => (run(frame) === RETURN || isVoid ? machine.result : unsupported('a missing return statement'));
}

/** Declares one variable, which a resource of a try statement also is. */
export function declareVariable(declaration: Node, declarator: Node, scope: Scope): Statement {
  const written = part(declaration, 'type');
  const declared = written.text === 'var' ? undefined : declaredType(written, declarator, scope);
  const name = nameOf(declarator);
  const initializer = declarator.childForFieldName('value');
  // The variable is in scope in its own initialiser.
  const early = declared && scope.declare(name, declared);
  const given = initializer && expression(initializer, scope, declared);
  const type = declared ?? given?.type ?? cannotRun(`var ${name} with no value`);
  const slot = early ?? scope.declare(name, type);
  const blank = defaultValue(type.cls);
  const { code, constant } = given ? coerce(given, type) : { code: () => blank, constant: undefined };
  if (constant !== undefined && hasModifier(declaration, 'final')) scope.variables.set(name, { type, slot, constant });
  return (frame) => {
    frame[slot] = (code as Code)(frame);
    return NORMAL;
  };
}

function ifStatement(node: Node, scope: Scope): Statement {
  const test = condition(part(node, 'condition'), scope).code;
  const yes = statement(part(node, 'consequence'), scope);
  const alternative = node.childForFieldName('alternative');
  if (!alternative) return (frame) => (test(frame) ? yes(frame) : NORMAL);
  const no = statement(alternative, scope);
  return (frame) => (test(frame) ? yes(frame) : no(frame));
}

/** Leaves with a value, as return and yield do. */
export function leave(value: Node | undefined, scope: Scope, exit: Exit | undefined, signal: number): Statement {
  if (!exit) return cannotRun('a return or yield statement with nothing to leave');
  if (!value) return exit.target === VOID ? () => signal : cannotRun('a return statement with no value');
  const code = exit.accept(expression(value, scope, exit.target));
  return (frame) => {
    machine.result = code(frame);
    return signal;
  };
}

function jumpStatement(node: Node, scope: Scope): Statement {
  const label = childrenOf(node)[0]?.text;
  const isBreak = node.type === 'break_statement';
  const found = scope.find(({ jump }) => {
    const matches = label
      ? jump?.labels.includes(label)
      : jump?.kind === 'loop' || (isBreak && jump?.kind === 'switch');
    return matches ? jump : undefined;
  });
  const { breaks, continues } = found ?? cannotRun(`${excerpt(node)} with nothing to leave`);
  const signal = isBreak ? breaks : continues;
  return () => signal;
}

export function breakable(run: Statement, breaks: number): Statement {
  return (frame) => {
    const signal = run(frame);
    return signal === breaks ? NORMAL : signal;
  };
}

function labeledStatement(node: Node, scope: Scope, outerLabels: readonly string[]): Statement {
  const [label, labeled] = childrenOf(node);
  const inner = scope.jumpTarget('block', [label.text]);
  return labeled ? breakable(statement(labeled, inner, [...outerLabels, label.text]), inner.jump.breaks) : NOTHING;
}

function block(node: Node, outer: Scope): Statement {
  const scope = outer.child();
  return sequence(childrenOf(node).map((child) => statement(child, scope)));
}

function localClass(node: Node, scope: Scope): Statement {
  const cls = new UserClass(node, scope.unit, scope);
  scope.types.set(cls.name, cls);
  cls.link();
  return NOTHING;
}

export function statement(node: Node, scope: Scope, labels: readonly string[] = []): Statement {
  switch (node.type) {
    case 'expression_statement':
      return effect(expression(childrenOf(node)[0], scope).code);
    case 'local_variable_declaration':
      return sequence(node.childrenForFieldName('declarator').map((one) => declareVariable(node, one, scope)));
    case 'block':
      return block(node, scope);
    case 'if_statement':
      return ifStatement(node, scope);
    case 'return_statement':
      return leave(childrenOf(node)[0], scope, scope.returns, RETURN);
    case 'yield_statement':
      return leave(childrenOf(node)[0], scope, scope.yields, scope.yields?.signal ?? NORMAL);
    case 'for_statement':
      return forLoop(node, scope.jumpTarget('loop', labels));
    case 'enhanced_for_statement':
      return forEachLoop(node, scope.jumpTarget('loop', labels));
    case 'while_statement':
      return whileLoop(node, scope.jumpTarget('loop', labels));
    case 'do_statement':
      return doLoop(node, scope.jumpTarget('loop', labels));
    case 'break_statement':
    case 'continue_statement':
      return jumpStatement(node, scope);
    case 'labeled_statement':
      return labeledStatement(node, scope, labels);
    case 'switch_expression':
      return switchStatement(node, scope);
    case 'throw_statement':
      return throwStatement(node, scope);
    case 'try_statement':
    case 'try_with_resources_statement':
      return tryStatement(node, scope);
    case 'synchronized_statement': {
      const lock = expression(childrenOf(node)[0], scope).code;
      return sequence([effect((frame) => nonNull(lock(frame))), block(part(node, 'body'), scope)]);
    }
    // The JVM leaves assertions off unless it is asked.
    case 'assert_statement':
    case ';':
      return NOTHING;
    default:
      return isClassDeclaration(node) ? localClass(node, scope) : cannotRun(`the statement ${excerpt(node)}`);
  }
}
