import type { Node } from 'web-tree-sitter';
import {
  boundNames,
  type Callable,
  childrenOf,
  type DeclaredParameter,
  type Dialect,
  field,
  type Statement,
} from '../scripts/dialect.ts';
import { usualImports } from './imports.ts';

const ANONYMOUS = 'anonymous';
const RECEIVERS = ['self', 'cls'];

const undecorated = (node: Node) => (node.type === 'decorated_definition' ? (field(node, 'definition') ?? node) : node);
const nameOf = (node: Node) => field(node, 'name')?.text ?? ANONYMOUS;
const hasReceiver = (node: Node) => RECEIVERS.includes(boundNames(childrenOf(field(node, 'parameters'))[0])[0]);

function functionOf(node: Node, name: string): Callable {
  // A method that was cut from its class gets one made of the module's functions.
  const reference = hasReceiver(node) ? `type("Self", (), dict(globals()))().${name}` : name;
  return { name, node, reference, needs: [name] };
}

function methodsOf(type: Node): Callable[] {
  const owner = nameOf(type);
  return childrenOf(field(type, 'body')).flatMap((member) => {
    const node = undecorated(member);
    if (node.type !== 'function_definition' || nameOf(node).startsWith('__')) return [];
    const isOfInstance = hasReceiver(node) && !member.text.startsWith('@classmethod');
    return [
      { name: nameOf(node), node, reference: `${owner}${isOfInstance ? '()' : ''}.${nameOf(node)}`, needs: [owner] },
    ];
  });
}

function statement(outer: Node): Statement {
  const node = undecorated(outer);
  const made = (role: Statement['role'], defines: string[], callables: Callable[] = []) => ({
    node: outer,
    role,
    defines,
    callables,
  });
  if (node.type === 'function_definition') return made('definition', [nameOf(node)], [functionOf(node, nameOf(node))]);
  if (node.type === 'class_definition') return made('definition', [nameOf(node)], methodsOf(node));
  if (node.type === 'type_alias_statement') return made('definition', boundNames(field(node, 'left')));
  if (/import/.test(node.type)) {
    const names = node.childrenForFieldName('name').map((name) => (field(name, 'alias') ?? name).text.split('.')[0]);
    // With no names, it may define any.
    return made('import', node.type === 'future_import_statement' ? [] : names);
  }
  const [expression] = node.type === 'expression_statement' ? childrenOf(node) : [];
  if (expression?.type === 'lambda') return made('definition', [ANONYMOUS], [functionOf(expression, ANONYMOUS)]);
  if (expression?.type === 'assignment') {
    const names = [expression, ...expression.descendantsOfType('assignment')].flatMap((each) =>
      boundNames(field(each, 'left')),
    );
    const value = field(expression, 'right');
    if (value?.type === 'lambda' && names[0]) return made('definition', names, [functionOf(value, names[0])]);
    if (names.length > 0) return made('variable', names);
  }
  return made('other', []);
}

/** A hint without the quotes that put off reading it. */
const unquoted = (hint?: string) => (hint?.includes('Literal') ? hint : hint?.replace(/["']/g, ''));

function parameters(callable: Node): DeclaredParameter[] {
  const all = childrenOf(field(callable, 'parameters')).slice(hasReceiver(callable) ? 1 : 0);
  const star = all.findIndex(({ text }) => /^\*(?!\*)/.test(text));
  const lastByPosition = all.findLastIndex(({ text }) => /^(\/|\*\w)/.test(text));
  const documented = (name: string) => new RegExp(`:type ${name}: *(.+)`).exec(callable.text)?.[1];
  return all.flatMap((node, at) => {
    if (/^(\*\*|[*/]$)/.test(node.text)) return [];
    const [target] = node.descendantsOfType('identifier');
    const fallback = field(node, 'value');
    const isOptional = fallback !== undefined && at > lastByPosition;
    const hint = unquoted(field(node, 'type')?.text ?? documented(target.text));
    const passing = at === star ? 'spread' : isOptional || (star >= 0 && at > star) ? 'keyword' : undefined;
    return {
      name: target.text,
      target,
      hint: at === star ? `list[${hint ?? 'Any'}]` : hint,
      fallback,
      isOptional,
      passing,
    };
  });
}

/** An argument that is left out comes as `...`. */
function positional(reference: string, given: readonly DeclaredParameter[]): string {
  if (!given.some(({ passing }) => passing)) return reference;
  const named = given.filter(({ passing }) => passing === 'keyword').map(({ name }) => `'${name}': ${name}`);
  const passed = [
    ...given.flatMap(({ name, passing }) => (passing === 'keyword' ? [] : passing ? `*${name}` : name)),
    `**{k: v for k, v in {${named.join(', ')}}.items() if v is not ...}`,
  ];
  const taken = given.map(({ name }) => `${name}=...`);
  return `(lambda _f: lambda ${taken.join(', ')}: _f(${passed.join(', ')}))(${reference})`;
}

function locals(callable: Node): string[] {
  const shared = callable.descendantsOfType('global_statement').flatMap(boundNames);
  const assigned = callable
    .descendantsOfType(['assignment', 'for_statement', 'for_in_clause'])
    .map((node) => field(node, 'left'));
  const given = childrenOf(field(callable, 'parameters')).map(
    (node) => field(node, 'name') ?? childrenOf(node)[0] ?? node,
  );
  return [...given, ...assigned].flatMap(boundNames).filter((name) => !shared.includes(name));
}

/** A statement moved to the left margin, from wherever it was pasted. */
function dedented({ node, defines }: Statement): string {
  const strings = node.descendantsOfType('string');
  const isInString = (at: number) => strings.some(({ startIndex, endIndex }) => startIndex < at && at < endIndex);
  const margin = new RegExp(`\n[ \t]{${node.startPosition.column}}`, 'g');
  const text = node.text.replace(margin, (found, at) => (isInString(node.startIndex + at) ? found : '\n'));
  return defines[0] === ANONYMOUS && text.startsWith('lambda') ? `${ANONYMOUS} = ${text}` : text;
}

export const python: Dialect = {
  guest: 'python',
  statement,
  parameters,
  positional,
  locals,
  source: (statements) => {
    // An import from `__future__` must come first.
    const first = statements.filter(({ node }) => node.type === 'future_import_statement').length;
    return statements
      .map(dedented)
      .toSpliced(first, 0, ...usualImports(statements, locals))
      .join('\n');
  },
};
