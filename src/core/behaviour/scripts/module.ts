import type { Node } from 'web-tree-sitter';
import type { Region } from '../../code/language-ids.ts';
import { CannotRun } from '../program.ts';
import { type Callable, childrenOf, type Dialect, FUNCTION_NODES, field, type Statement } from './dialect.ts';

export interface Module {
  readonly entry: Callable;
  /** The fragment's functions. */
  readonly entries: readonly Callable[];
  /** Those of the whole file. */
  readonly callables: readonly Callable[];
  /** What the entry needs, in order. Whatever else the file would do when it runs is left out. */
  readonly statements: readonly Statement[];
}

const NAME_NODES = ['identifier', 'type_identifier', 'shorthand_property_identifier', 'property_identifier'];

/** The names that a piece of code takes from its module. */
function mentions(node: Node, dialect: Dialect): Set<string> {
  const functions = node.descendantsOfType(FUNCTION_NODES).map((each) => ({ each, locals: dialect.locals(each) }));
  const isLocal = (name: Node) =>
    functions.some(
      ({ each, locals }) =>
        each.startIndex <= name.startIndex && name.endIndex <= each.endIndex && locals.includes(name.text),
    );
  const isForeignMember = (name: Node) => {
    const owner = name.previousSibling?.type === '.' && name.parent ? field(name.parent, 'object')?.text : undefined;
    return owner !== undefined && !['self', 'cls', 'this'].includes(owner) && !/^[A-Z]/.test(owner);
  };
  return new Set(
    node.descendantsOfType(NAME_NODES).flatMap((name) => (isLocal(name) || isForeignMember(name) ? [] : [name.text])),
  );
}

function neededBy(entry: Callable, statements: readonly Statement[], dialect: Dialect): Statement[] {
  const needed = new Set(entry.needs);
  const variables = new Set(statements.flatMap(({ role, defines }) => (role === 'variable' ? defines : [])));
  const known = new Map<Statement, Set<string>>();
  const namesOf = (each: Statement) =>
    known.get(each) ?? (known.set(each, mentions(each.node, dialect)).get(each) as Set<string>);
  const isNeeded = (each: Statement) => {
    if (each.role !== 'other') return each.defines.length === 0 || each.defines.some((name) => needed.has(name));
    // A loop that fills a table counts. A call of the function itself, such as a test, does not.
    const names = [...namesOf(each)];
    return (
      !names.some((name) => entry.needs.includes(name)) && names.some((name) => needed.has(name) && variables.has(name))
    );
  };
  const kept = new Set<Statement>();
  for (let size = -1; size < kept.size; ) {
    size = kept.size;
    for (const each of statements) {
      if (kept.has(each) || !isNeeded(each)) continue;
      kept.add(each);
      if (each.role !== 'import') for (const name of namesOf(each)) needed.add(name);
    }
  }
  return statements.filter((each) => kept.has(each));
}

/** The function that no other calls; of several, the last that takes arguments. */
function rootOf(entries: readonly Callable[], dialect: Dialect): Callable {
  if (entries.length === 1) return entries[0];
  const calls = entries.map(({ node }) => mentions(field(node, 'body') ?? node, dialect));
  const takesArguments = ({ node }: Callable) =>
    /\w/.test(field(node, 'parameters', 'parameter')?.text.replace(/\bself\b/, '') ?? '');
  // A `main` or a test takes none, and only shows how the function is used.
  const isRoot = ({ name }: Callable, at: number) =>
    !calls.some((names, by) => by !== at && takesArguments(entries[by]) && names.has(name));
  return entries.findLast((each, at) => takesArguments(each) && isRoot(each, at)) ?? entries[entries.length - 1];
}

/** Finds the entry point among the functions within `region`; undefined where there are none. */
export function readModule(root: Node, dialect: Dialect, region?: Region, wanted?: string): Module | undefined {
  const all = childrenOf(root).map(dialect.statement);
  const callables = all.flatMap((each) => each.callables);
  const entries = callables.filter(
    ({ node }) => !region || (node.startIndex >= region.start && node.endIndex <= region.end),
  );
  if (entries.length === 0) return undefined;
  const entry = entries.findLast(({ name }) => name === wanted) ?? rootOf(entries, dialect);
  if (entry.node.children.some(({ type }) => type === 'async')) throw new CannotRun('an async function');
  const statements = neededBy(entry, all, dialect);
  const broken = statements.find(({ node }) => node.hasError);
  if (broken) throw new CannotRun(`a syntax error, in the statement on line ${broken.node.startPosition.row + 1}`);
  return { entry, entries, callables, statements };
}
