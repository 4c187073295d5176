import type { Node } from 'web-tree-sitter';
import { braced, type Dialect, field, operands, type Routine } from './dialect.ts';

function routineOf(node: Node): Routine[] {
  const [body, type] = [field(node, 'body'), field(node, 'type')?.text];
  // The methods of an anonymous class stay where they are.
  const owner = field(node.parent?.parent, 'name')?.text;
  if (!body || !owner) return [];
  const parameters = operands(field(node, 'parameters')).map((parameter) => ({
    name: /[\w$]+(?=[\s[\]]*$)/.exec(parameter.text)?.[0] ?? '',
    declaration: parameter.text.replace('...', '[] '),
  }));
  const name = type ? (field(node, 'name')?.text ?? '') : 'new';
  return [{ name, owner, parameters, returns: type === 'void' ? undefined : type, body }];
}

export const java: Dialect = {
  routines: (root) => root.descendantsOfType(['method_declaration', 'constructor_declaration']).flatMap(routineOf),
  main(_root, routines) {
    const body =
      routines.find(({ name, parameters }) => name === 'main' && parameters.length > 0)?.body ??
      routines.find(({ name }) => name === 'main')?.body;
    return body && { head: 'public static void main(String[] args) ', body };
  },
  variables: (root) =>
    root.descendantsOfType(['variable_declarator', 'formal_parameter', 'resource']).map((node) => {
      const type = (field(node, 'type') ?? field(node.parent, 'type'))?.text;
      return [
        field(node, 'name')?.text ?? '',
        (type === 'var' ? field(field(node, 'value'), 'type')?.text : type) ?? '',
      ];
    }),
  call(node) {
    if (node.type !== 'method_invocation' && node.type !== 'object_creation_expression') return;
    const inputs = operands(field(node, 'arguments'));
    if (node.type === 'object_creation_expression') return { name: 'new', receiver: node, inputs };
    const [name, receiver] = [field(node, 'name')?.text ?? '', field(node, 'object')];
    // Programs start a thread to get a deeper stack.
    const runner =
      name === 'start' && /^new Thread\([^{]*?(?:new (\w+)\(\))(?:::(\w+))?[^{]*$/.exec(receiver?.text ?? '');
    return runner ? { name: runner[2] ?? 'run', inputs: [] } : { name, receiver, inputs };
  },
  io: /^(System\.(in|out|err)|print(ln|f)?|readLine|Files?|(java\.\w+\.)?\w*(Scanner|Reader|Writer|Tokenizer|(Input|Output|Print)Stream))$/,
  unwrap(statement, isIo) {
    const resources = field(statement, 'resources');
    return resources && isIo(resources) ? field(statement, 'body') : undefined;
  },
  terminator: ';',
  block: braced,
  inlined: (statements, label) => [label ? `${label}: ${braced(statements)}` : braced(statements)],
  leave: (label) => `break ${label};`,
};
