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

const isFunction = ({ type }: Node) => FUNCTION_NODES.includes(type);
const functionOf = (node: Node, name: string): Callable => ({ name, node, reference: name, needs: [name] });

/** The statement without its `export`, or the function that it only names for other modules. */
function essence(node: Node): Node {
  if (node.type === 'export_statement') return field(node, 'declaration', 'value') ?? node;
  let [inner] = node.type === 'expression_statement' ? childrenOf(node) : [];
  if (inner?.type === 'parenthesized_expression') [inner] = childrenOf(inner);
  const value = inner?.type === 'assignment_expression' ? field(inner, 'right') : inner;
  return value && isFunction(value) ? value : node;
}

function nameOf(node: Node): string {
  const assignedTo = node.parent?.type === 'assignment_expression' ? field(node.parent, 'left') : undefined;
  const name = assignedTo ? (field(assignedTo, 'property') ?? assignedTo) : field(node, 'name');
  return name && name.text !== 'exports' ? name.text : ANONYMOUS;
}

function methodsOf(type: Node): Callable[] {
  const owner = nameOf(type);
  return childrenOf(field(type, 'body')).flatMap((member) => {
    const node = member.type === 'method_definition' ? member : field(member, 'value');
    const name = field(member, 'name', 'property');
    const modifiers = member.children.map((child) => child.type);
    const isCallable = name?.type === 'property_identifier' && name.text !== 'constructor';
    if (!node || !isFunction(node) || !isCallable || modifiers.includes('get') || modifiers.includes('set')) return [];
    const receiver = modifiers.includes('static') ? owner : `new ${owner}()`;
    return [
      { name: name.text, node, reference: `((self) => self.${name.text}.bind(self))(${receiver})`, needs: [owner] },
    ];
  });
}

function statement(outer: Node): Statement {
  const node = essence(outer);
  if (isFunction(node))
    return { node, role: 'definition', defines: [nameOf(node)], callables: [functionOf(node, nameOf(node))] };
  if (node.type === 'import_statement') return { node, role: 'import', defines: boundNames(node), callables: [] };
  if (/^(class|enum|interface|type_alias)_declaration$/.test(node.type))
    return {
      node,
      role: 'definition',
      defines: [nameOf(node)],
      callables: node.type === 'class_declaration' ? methodsOf(node) : [],
    };
  const [expression] = childrenOf(node);
  if (node.type === 'expression_statement' && expression?.type === 'assignment_expression') {
    const defines = boundNames(field(expression, 'left'));
    if (defines.length > 0) return { node, role: 'variable', defines, callables: [] };
  }
  if (!/^(lexical|variable)_declaration$/.test(node.type)) return { node, role: 'other', defines: [], callables: [] };
  const declarators = childrenOf(node);
  const callables = declarators.flatMap((declarator) => {
    const value = field(declarator, 'value');
    return value && isFunction(value) ? [functionOf(value, nameOf(declarator))] : [];
  });
  const defines = declarators.flatMap((declarator) => boundNames(field(declarator, 'name')));
  return { node, role: callables.length === declarators.length ? 'definition' : 'variable', defines, callables };
}

function commentBefore(callable: Node): string {
  let node = callable;
  while (node.parent && !/^(program|class_body)$/.test(node.parent.type)) node = node.parent;
  return node.previousNamedSibling?.type === 'comment' ? node.previousNamedSibling.text : '';
}

function parameterNodes(callable: Node): Node[] {
  const only = field(callable, 'parameter');
  return only ? [only] : childrenOf(field(callable, 'parameters'));
}

function parameters(callable: Node): DeclaredParameter[] {
  const documented = [...commentBefore(callable).matchAll(/@param\s+\{(.+)\}\s+\[?([\w$]+)/g)];
  return parameterNodes(callable).map((node) => {
    const target = field(node, 'pattern', 'left') ?? node;
    if (target.type === 'rest_pattern') throw new CannotRun('parameters that are gathered with ...');
    const hint = field(node, 'type')?.text.slice(1) ?? documented.find(([, , name]) => name === target.text)?.[1];
    return { name: target.text, target, hint, fallback: field(node, 'value', 'right') };
  });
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
    return isFunction(node) && !node.type.endsWith('declaration') ? `var ${defines[0]} = ${text}` : text;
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

export const javascript: Dialect = { guest: 'javascript', statement, parameters, locals, source, instrumented };
