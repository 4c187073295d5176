import type { Node } from 'web-tree-sitter';
import { machine } from '../runtime/machine.ts';
import { nonNull, Throwable, throwJava } from '../runtime/objects.ts';
import { type Code, type Frame, libraryClass } from '../types/classes.ts';
import { commonType } from '../types/generics.ts';
import { memberCallee } from './calls.ts';
import { expression, expressionAs } from './expressions.ts';
import { invoke } from './overloads.ts';
import { NORMAL, type Scope, type Statement } from './scope.ts';
import { declareVariable, sequence, statement } from './statements.ts';
import { childOfType, childrenOf, nameOf, part } from './syntax.ts';
import { resolveType } from './type-names.ts';

export function throwStatement(node: Node, scope: Scope): Statement {
  const error = expressionAs(childrenOf(node)[0], scope, libraryClass('Throwable').raw).code as Code<Throwable | null>;
  return (frame) => throwJava(nonNull(error(frame)));
}

/** How the statement completed, or the Java exception that ended it. Nothing else is ever caught. */
function attempt(run: Statement, frame: Frame): number | Throwable {
  const { depthLeft } = machine;
  try {
    return run(frame);
  } catch (error) {
    if (!(error instanceof Throwable)) throw error;
    machine.depthLeft = depthLeft;
    return error;
  }
}

const resume = (completion: number | Throwable) =>
  completion instanceof Throwable ? throwJava(completion) : completion;

function catchClause(node: Node, outer: Scope) {
  const scope = outer.child();
  const parameter = childOfType(node, 'catch_formal_parameter') as Node;
  const types = childrenOf(childOfType(parameter, 'catch_type')).map((type) => resolveType(type, scope));
  const slot = scope.declare(nameOf(parameter), types.reduce(commonType));
  return { types, slot, branch: scope.unit.newBranch(), run: statement(part(node, 'body'), scope) };
}

function withCatches(run: Statement, clauses: readonly ReturnType<typeof catchClause>[]): Statement {
  return (frame) => {
    const completion = attempt(run, frame);
    if (!(completion instanceof Throwable)) return completion;
    const clause = clauses.find(({ types }) => types.some(({ cls }) => completion.cls.isSubclassOf(cls)));
    if (!clause) return throwJava(completion);
    clause.branch.take();
    frame[clause.slot] = completion;
    return clause.run(frame);
  };
}

function withFinally(run: Statement, cleanUp: (frame: Frame, hasThrown: boolean) => number): Statement {
  return (frame) => {
    const completion = attempt(run, frame);
    const { result } = machine;
    const signal = cleanUp(frame, completion instanceof Throwable);
    if (signal !== NORMAL) return signal;
    machine.result = result;
    return resume(completion);
  };
}

/** JLS 14.20.3: an exception from close() gives way to one from the block. */
function withResources([resource, ...others]: readonly Node[], block: Node, scope: Scope): Statement {
  if (!resource) return statement(block, scope);
  const name = resource.childForFieldName('name');
  const open = name ? [declareVariable(resource, resource, scope)] : [];
  const object = expression(name ?? childrenOf(resource)[0], scope);
  const close = invoke({ ...memberCallee(object.type.cls, 'close', object), args: [] }, scope).code;
  const closing: Statement = (frame) => {
    if (object.code(frame) !== null) close(frame);
    return NORMAL;
  };
  const guarded = withFinally(withResources(others, block, scope), (frame, hasThrown) => {
    const completion = attempt(closing, frame);
    return hasThrown ? NORMAL : resume(completion);
  });
  return sequence([...open, guarded]);
}

export function tryStatement(node: Node, scope: Scope): Statement {
  const block = withResources(childrenOf(node.childForFieldName('resources')), part(node, 'body'), scope.child());
  const clauses = childrenOf(node)
    .filter(({ type }) => type === 'catch_clause')
    .map((one) => catchClause(one, scope));
  const run = clauses.length > 0 ? withCatches(block, clauses) : block;
  const [cleanUp] = childrenOf(childOfType(node, 'finally_clause'));
  return cleanUp ? withFinally(run, statement(cleanUp, scope)) : run;
}
