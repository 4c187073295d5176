import type { Node } from 'web-tree-sitter';
import { childrenOf, field } from './dialect.ts';

/** An enum as the union of its values. */
function unionOf(body: Node | undefined): string {
  let next = 0;
  return childrenOf(body)
    .map((member) => {
      const value = field(member, 'value')?.text ?? String(next);
      next = Number(value) + 1;
      return value;
    })
    .join(' | ');
}

/** The module's own names for types, each with the type as it is written. */
export function aliasesIn(root: Node): Map<string, string> {
  const aliases = new Map<string, string>();
  const add = (name: Node | undefined, type?: string) => name && type && aliases.set(name.text, type);
  for (const node of root.descendantsOfType(['interface_declaration', 'type_alias_declaration']))
    add(field(node, 'name'), field(node, 'body', 'value')?.text);
  for (const node of root.descendantsOfType('enum_declaration')) add(field(node, 'name'), unionOf(field(node, 'body')));
  for (const node of root.descendantsOfType('type_parameter')) add(field(node, 'name'), 'any');
  // In Python any assignment may be one.
  for (const outer of childrenOf(root)) {
    const node = outer.type === 'type_alias_statement' ? outer : childrenOf(outer)[0];
    if (/^(assignment|type_alias_statement)$/.test(node?.type ?? ''))
      add(field(node, 'left'), field(node, 'right')?.text.replace(/^TypeVar\(.*/s, 'Any'));
  }
  return aliases;
}
