import type { Node } from 'web-tree-sitter';
import { CannotRun } from '../program.ts';
import {
  boundNames,
  type Callable,
  childrenOf,
  type DeclaredParameter,
  type Dialect,
  field,
  type Statement,
} from '../scripts/dialect.ts';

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

function parameters(callable: Node): DeclaredParameter[] {
  const all = childrenOf(field(callable, 'parameters')).filter(({ type }) => type !== 'positional_separator');
  const end = all.findIndex(({ text }) => text.startsWith('*'));
  const isOptional = ({ type, text }: Node) => type.includes('default') || text === '*' || text.startsWith('**');
  if (end >= 0 && !all.slice(end).every(isOptional))
    throw new CannotRun('parameters that are gathered with * or must be named');
  const documented = (name: string) => new RegExp(`:type ${name}: *(.+)`).exec(callable.text)?.[1];
  return all.slice(hasReceiver(callable) ? 1 : 0, end < 0 ? undefined : end).map((node) => {
    const target = field(node, 'name') ?? childrenOf(node)[0] ?? node;
    return {
      name: target.text,
      target,
      hint: field(node, 'type')?.text ?? documented(target.text),
      fallback: field(node, 'value'),
    };
  });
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
  const text = node.text.replace(new RegExp(`\n[ \t]{${node.startPosition.column}}`, 'g'), '\n');
  return defines[0] === ANONYMOUS && text.startsWith('lambda') ? `${ANONYMOUS} = ${text}` : text;
}

export const python: Dialect = {
  guest: 'python',
  statement,
  parameters,
  locals,
  source: (statements) => statements.map(dedented).join('\n'),
};
