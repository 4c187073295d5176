import type { Node } from 'web-tree-sitter';
import { braced, type Dialect, field, operands, type Routine } from './dialect.ts';

/** The name inside a declarator's pointers, references and brackets. */
const nameIn = (declarator: Node | null | undefined) => /\w+/.exec(declarator?.text ?? '')?.[0] ?? '';

function routineOf(node: Node): Routine[] {
  const [body, type] = [field(node, 'body'), field(node, 'type')?.text];
  const [signature] = field(node, 'declarator')?.descendantsOfType('function_declarator') ?? [];
  // Inside a function, a loop macro such as `rep(i, n) {}` parses as a definition.
  if (!body || !signature || node.parent?.type === 'compound_statement') return [];
  const parameters = operands(field(signature, 'parameters'))
    .filter((parameter) => parameter.text !== 'void')
    .map((parameter) => ({
      name: nameIn(field(parameter, 'declarator')),
      declaration: parameter.text.split('=')[0].trim(),
    }));
  const [name, scope] = (field(signature, 'declarator')?.text ?? '').split('::').reverse();
  const owner =
    scope ?? (node.parent?.type === 'field_declaration_list' ? field(node.parent.parent, 'name')?.text : undefined);
  const isPointer = field(node, 'declarator')?.type === 'pointer_declarator';
  return [
    { name, owner, parameters, returns: isPointer ? `${type}*` : type === 'void' ? undefined : (type ?? 'int'), body },
  ];
}

/** C and C++. */
export const c: Dialect = {
  routines: (root) => root.descendantsOfType('function_definition').flatMap(routineOf),
  main(_root, routines) {
    const body = routines.find(({ name }) => name === 'main')?.body;
    return body && { head: 'int main() ', body };
  },
  variables: (root) =>
    root
      .descendantsOfType(['declaration', 'parameter_declaration', 'field_declaration'])
      .flatMap((node) =>
        node.childrenForFieldName('declarator').map((each) => [nameIn(each), field(node, 'type')?.text ?? ''] as const),
      ),
  call(node) {
    const callee = node.type === 'call_expression' && field(node, 'function');
    if (!callee) return;
    const name = (field(callee, 'field') ?? field(callee, 'name') ?? callee).text;
    return {
      name,
      receiver: field(callee, 'argument') ?? field(callee, 'scope'),
      inputs: operands(field(node, 'arguments')),
    };
  },
  io: /^(std::)?(c(in|out|err)|f?(scanf|printf|gets|puts|getc|putc)(_s)?|(get|put)char(_unlocked)?|getline|f(re)?open|f(close|flush|read|write)|std(in|out|err)|sync_with_stdio|FILE|[io]f?stream|fstream)$/,
  terminator: ';',
  block: braced,
  inlined: (statements, label) => [braced(statements), ...(label ? [`${label}:;`] : [])],
  leave: (label) => `goto ${label};`,
};
