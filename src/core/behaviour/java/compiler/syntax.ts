import type { Node } from 'web-tree-sitter';
import { CannotRun } from '../../program.ts';

export function cannotRun(construct: string): never {
  throw new CannotRun(construct);
}

const isComment = (node: Node) => node.type.endsWith('comment');
export const childrenOf = (node: Node | null) => node?.namedChildren.filter((child) => !isComment(child)) ?? [];
export const childOfType = (node: Node, type: string) =>
  node.namedChildren.find((child) => child.type === type) ?? null;

/** A field that the grammar requires. */
export const part = (node: Node, field: string) => node.childForFieldName(field) as Node;

export const nameOf = (node: Node) => part(node, 'name').text;

export function unwrapped(node: Node): Node {
  return node.type === 'parenthesized_expression' ? unwrapped(childrenOf(node)[0]) : node;
}

export function hasModifier(declaration: Node, modifier: string): boolean {
  return childOfType(declaration, 'modifiers')?.children.some(({ type }) => type === modifier) ?? false;
}

/** The start of a node's text, for a message. */
export function excerpt(node: Node): string {
  const text = node.text.replace(/\s+/g, ' ');
  return `\`${text.length > 40 ? `${text.slice(0, 40)}…` : text}\``;
}
