import { transform } from 'sucrase';
import type { Node } from 'web-tree-sitter';
import { messageOf } from '../../fault.ts';
import { CannotRun } from '../program.ts';
import {
  boundNames,
  type Callable,
  childrenOf,
  type DeclaredParameter,
  type Dialect,
  FUNCTION_NODES,
  field,
  type Statement,
} from '../scripts/dialect.ts';
import { Instrumenter } from './instrument.ts';

const ANONYMOUS = 'anonymous';
const EXPORTED = 'exported';

const isFunction = ({ type }: Node) => FUNCTION_NODES.includes(type);
const functionOf = (node: Node, name: string): Callable => ({ name, node, reference: name, needs: [name] });

/** The statement without its `export`, or the function that it only names for other modules. */
function essence(node: Node): Node {
  if (node.type === 'export_statement') return field(node, 'declaration', 'value') ?? node;
  let [inner] = node.type === 'expression_statement' ? childrenOf(node) : [];
  if (inner?.type === 'parenthesized_expression') [inner] = childrenOf(inner);
  const value = inner?.type === 'assignment_expression' ? field(inner, 'right') : inner;
  const isExported = value?.type === 'object' && node.text.startsWith('module.exports');
  return value && (isFunction(value) || isExported) ? value : node;
}

function nameOf(node: Node): string {
  const assignedTo = node.parent?.type === 'assignment_expression' ? field(node.parent, 'left') : undefined;
  const name = assignedTo ? (field(assignedTo, 'property') ?? assignedTo) : field(node, 'name');
  return name && name.text !== 'exports' ? name.text : ANONYMOUS;
}

/** The methods of a class, or of an object literal. */
function methodsOf(type: Node, owner: string): Callable[] {
  return childrenOf(field(type, 'body') ?? type).flatMap((member) => {
    const node = member.type === 'method_definition' ? member : field(member, 'value');
    const name = field(member, 'name', 'property', 'key');
    const modifiers = member.children.map((child) => child.type);
    const isCallable = name?.type === 'property_identifier' && name.text !== 'constructor';
    if (!node || !isFunction(node) || !isCallable || modifiers.includes('get') || modifiers.includes('set')) return [];
    const receiver = type.type === 'object' || modifiers.includes('static') ? owner : `new ${owner}()`;
    return [
      { name: name.text, node, reference: `((self) => self.${name.text}.bind(self))(${receiver})`, needs: [owner] },
    ];
  });
}

/** The function that a variable holds, also through a wrapper such as `memoize(...)`, or its object's methods. */
function callablesIn(declarator: Node): Callable[] {
  const [name, value] = [nameOf(declarator), field(declarator, 'value')];
  if (value?.type === 'object') return methodsOf(value, name);
  const given = value && field(value, 'function')?.type === 'identifier' ? childrenOf(field(value, 'arguments')) : [];
  const inner = given.length === 1 ? given[0] : value;
  return inner && isFunction(inner) ? [functionOf(inner, name)] : [];
}

function statement(outer: Node): Statement {
  const node = essence(outer);
  if (isFunction(node))
    return { node, role: 'definition', defines: [nameOf(node)], callables: [functionOf(node, nameOf(node))] };
  if (node.type === 'object')
    return { node, role: 'definition', defines: [EXPORTED], callables: methodsOf(node, EXPORTED) };
  // What only names things for other modules is never needed.
  if (/^(export|(module\.)?exports)\b/.test(node.text))
    return { node, role: 'definition', defines: [''], callables: [] };
  if (node.type === 'import_statement') return { node, role: 'import', defines: boundNames(node), callables: [] };
  if (/^(class|enum|interface|type_alias)_declaration$/.test(node.type))
    return {
      node,
      role: 'definition',
      defines: [nameOf(node)],
      callables: node.type === 'class_declaration' ? methodsOf(node, nameOf(node)) : [],
    };
  const [expression] = childrenOf(node);
  if (node.type === 'expression_statement' && expression?.type === 'assignment_expression') {
    const defines = boundNames(field(expression, 'left'));
    if (defines.length > 0) return { node, role: 'variable', defines, callables: [] };
  }
  if (!/^(lexical|variable)_declaration$/.test(node.type)) return { node, role: 'other', defines: [], callables: [] };
  const declarators = childrenOf(node);
  const callables = declarators.flatMap(callablesIn);
  const defines = declarators.flatMap((declarator) => boundNames(field(declarator, 'name')));
  return {
    node,
    role: declarators.every((each) => isFunction(field(each, 'value') ?? each)) ? 'definition' : 'variable',
    defines,
    callables,
  };
}

function commentBefore(callable: Node): string {
  let node = callable;
  while (node.parent && !/^(program|class_body|object)$/.test(node.parent.type)) node = node.parent;
  return node.previousNamedSibling?.type === 'comment' ? node.previousNamedSibling.text : '';
}

function parameterNodes(callable: Node): Node[] {
  const only = field(callable, 'parameter');
  return only ? [only] : childrenOf(field(callable, 'parameters'));
}

function parameters(callable: Node): DeclaredParameter[] {
  const documented = [...commentBefore(callable).matchAll(/@param\s+\{(.+)\}\s+\[?([\w$]+)/g)];
  const all = parameterNodes(callable).filter(({ text }) => !/^this\b/.test(text));
  const gathered =
    all.length === 0 && callable.descendantsOfType('identifier').find(({ text }) => text === 'arguments');
  if (gathered) return [{ name: 'values', target: gathered, hint: 'Array', isOptional: false, passing: 'spread' }];
  const rest = all.find(({ text }) => text.startsWith('...'));
  return all.map((node) => {
    const pattern = field(node, 'pattern', 'left') ?? node;
    const target = node === rest ? childrenOf(pattern)[0] : pattern;
    const hint = field(node, 'type')?.text.slice(1) ?? documented.find(([, , name]) => name === target.text)?.[1];
    if (node === rest)
      return {
        name: target.text,
        target,
        hint: hint?.replace(/^\.{3}(.*)/, '$1[]') ?? 'Array',
        isOptional: false,
        passing: 'spread',
      };
    const fallback = field(node, 'value', 'right');
    const isOptional = !rest && (fallback !== undefined || node.type === 'optional_parameter');
    return { name: target.text, target, hint, fallback, isOptional };
  });
}

function positional(reference: string, given: readonly DeclaredParameter[]): string {
  if (given.at(-1)?.passing !== 'spread') return reference;
  return `((f) => (...given) => f(...given.slice(0, -1), ...given.at(-1)))(${reference})`;
}

function locals(callable: Node): string[] {
  const declared = callable
    .descendantsOfType(['variable_declarator', 'for_in_statement'])
    .map((node) => field(node, 'name', 'left'));
  const given = callable
    .descendantsOfType(FUNCTION_NODES)
    .flatMap(parameterNodes)
    .map((node) => field(node, 'pattern', 'left') ?? node);
  return [...given, ...declared].flatMap(boundNames);
}

function source(statements: readonly Statement[], isTyped: boolean, textOf = (node: Node) => node.text): string {
  // What an import would define stays undefined, and a call that reaches it says so.
  const parts = statements.flatMap(({ node, role, defines }) => {
    if (role === 'import') return [];
    const text = textOf(node);
    const isUnnamed = node.type === 'object' || (isFunction(node) && !node.type.endsWith('declaration'));
    return isUnnamed ? `var ${defines[0]} = ${text}` : text;
  });
  const text = parts.join('\n;');
  try {
    return isTyped ? transform(text, { transforms: ['typescript'], disableESTransforms: true }).code : text;
  } catch (error) {
    throw new CannotRun(`syntax that is not plain TypeScript (${messageOf(error)})`);
  }
}

function instrumented(statements: readonly Statement[], isTyped: boolean) {
  const instrumenter = new Instrumenter();
  const text = source(statements, isTyped, (node) => instrumenter.rewrite(node));
  return { text, branchCount: instrumenter.branchCount };
}

export const javascript: Dialect = {
  guest: 'javascript',
  statement,
  parameters,
  positional,
  locals,
  source,
  instrumented,
};
