import type { Node } from 'web-tree-sitter';
import { type Dialect, field, indented, operands, type Routine } from './dialect.ts';

function routineOf(node: Node): Routine {
  const body = field(node, 'body') as Node;
  const holder = (node.parent?.type === 'decorated_definition' ? node.parent : node).parent?.parent;
  const owner = holder?.type === 'class_definition' ? field(holder, 'name')?.text : undefined;
  const parameters = operands(field(node, 'parameters'))
    .flatMap((parameter) => /[\p{L}\p{N}_]+/u.exec(parameter.text) ?? [])
    .filter((name) => !owner || (name !== 'self' && name !== 'cls'))
    .map((name) => ({ name, declaration: name }));
  return { name: field(node, 'name')?.text ?? '', owner, parameters, returns: '', body };
}

/** `read = sys.stdin.readline` and `ints = lambda: map(int, input().split())` make new names for input. */
const READER = /^(sys\.)?std(in|out)[\w.]*$|^open\([^()]*\)(\.\w+)?$|^lambda\b.*\b(input|stdin|readline)\b/;

export const python: Dialect = {
  routines: (root) => root.descendantsOfType('function_definition').map(routineOf),
  main: (root) => ({ head: 'def main():', body: root }),
  variables: (root) =>
    root.descendantsOfType(['assignment', 'as_pattern']).map((node) => {
      const [name, value] =
        node.type === 'assignment'
          ? [field(node, 'left'), field(node, 'right')]
          : [field(node, 'alias'), node.firstChild];
      return [
        name?.text ?? '',
        READER.test(value?.text ?? '') ? 'stdin' : (field(value, 'function')?.text.replace(/^(input|open)$/, '') ?? ''),
      ];
    }),
  call(node) {
    const callee = node.type === 'call' && field(node, 'function');
    if (!callee) return;
    const list = field(node, 'arguments') as Node;
    const inputs = list.type === 'argument_list' ? operands(list) : [list];
    // Keywords and stars do not line up with the parameters.
    if (inputs.some(({ type }) => /keyword_argument|splat/.test(type))) return;
    return { name: (field(callee, 'attribute') ?? callee).text, receiver: field(callee, 'object'), inputs };
  },
  io: /^(input|raw_input|print|open|stdin|stdout|stderr)$/,
  unwrap(statement, isIo) {
    if (statement.type === 'with_statement' && isIo(statement.namedChildren[0])) return field(statement, 'body');
    return field(statement, 'condition')?.text.includes('__name__') ? field(statement, 'consequence') : undefined;
  },
  dropped: /_definition$|import_|^(global|nonlocal)_statement$|^print_statement$/,
  terminator: '',
  block: (statements) => `\n${indented(statements.length > 0 ? statements : ['pass'])}`,
  inlined: (statements) => [...statements],
};
