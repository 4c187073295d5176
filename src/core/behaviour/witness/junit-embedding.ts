import type { Node } from 'web-tree-sitter';
import { withTree } from '../../code/parse.ts';
import { indented, type Side } from './framework.ts';

export const MARGIN = '    ';
const TYPE_NODES = ['class', 'interface', 'enum', 'record'].map((kind) => `${kind}_declaration`);
const BLANKS: Record<string, string> = {
  boolean: 'false',
  int: '1',
  long: '1',
  float: '1',
  double: '1',
  char: "'a'",
  String: '"a"',
};

/** The names of the classes around a node, and its own if it is one. */
function pathOf(node: Node | null | undefined): string[] {
  if (!node) return [];
  return [
    ...pathOf(node.parent),
    ...(TYPE_NODES.includes(node.type) ? [node.childForFieldName('name')?.text ?? ''] : []),
  ];
}

/** The entry reads no field that a constructor sets, so any arguments will do. */
function receiverOf(owner: string, method: Node | undefined): string {
  const constructors = method?.parent?.namedChildren.filter(({ type }) => type === 'constructor_declaration') ?? [];
  const parameters = constructors.map((node) => node.childForFieldName('parameters')?.namedChildren ?? []);
  const [fewest = []] = parameters.sort((a, b) => a.length - b.length);
  return `new ${owner}(${fewest.map((node) => BLANKS[node.childForFieldName('type')?.text ?? ''] ?? 'null').join(', ')})`;
}

/** The side's code as a nested class, its imports, the expression on which to call its entry, and its classes' names. */
export function embedded({ label: letter, subject: { code, context }, program }: Side) {
  // A class cannot hold one of its own name, and `A` is a common one.
  const label = `Side${letter}`;
  return withTree(context?.text ?? code, 'java', ({ rootNode }) => {
    const imports: string[] = [];
    const members = rootNode.children.flatMap((node) => {
      if (node.type === 'import_declaration') imports.push(node.text);
      if (/^(import|package)_declaration$/.test(node.type)) return [];
      const isInner =
        TYPE_NODES.includes(node.type) &&
        !/\bstatic\b/.test(node.namedChildren.find(({ type }) => type === 'modifiers')?.text ?? '');
      return isInner ? `static ${node.text}` : node.text;
    });
    const method = rootNode
      .descendantsOfType('method_declaration')
      .find(
        (node) =>
          node.childForFieldName('name')?.text === program.entry.replace(/^\w+\.|\(.*/g, '') &&
          node.endIndex > (context?.start ?? 0),
      );
    const owner = [label, ...pathOf(method)].join('.');
    const paths = rootNode.descendantsOfType(TYPE_NODES).map((node) => [label, ...pathOf(node)]);
    const qualified = new Map(paths.map((path) => [path.at(-1), path.join('.')]));
    const isStatic = /\bstatic\b/.test(method?.namedChildren.find(({ type }) => type === 'modifiers')?.text ?? '');
    const text = `static class ${label} {\n${indented(members.join('\n').split('\n'), MARGIN)}\n}`;
    return {
      imports,
      text,
      qualify: (code: string) =>
        code.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<!\.)\b\w+/g, (word) => qualified.get(word) ?? word),
      target: `${isStatic ? owner : receiverOf(owner, method)}.${method?.childForFieldName('name')?.text}`,
    };
  });
}

export type Embedded = Awaited<ReturnType<typeof embedded>>;
