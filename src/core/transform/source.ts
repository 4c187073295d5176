import type { Node } from 'web-tree-sitter';
import type { Region } from '../code/language-ids.ts';
import type { Random } from '../random.ts';
import type { TransformLanguage } from './catalogue.ts';

/** Code that parsed without error. The tree's offsets are into `text`. */
export interface Source {
  readonly root: Node;
  readonly text: string;
  readonly language: TransformLanguage;
  readonly random: Random;
}

export interface Edit extends Region {
  readonly insert: string;
}

export interface Change {
  /** They do not overlap. */
  readonly edits: readonly Edit[];
  /** What was done, as a sentence. */
  readonly summary: string;
}

export const replacing = (node: Node, insert: string): Edit => ({ start: node.startIndex, end: node.endIndex, insert });

export const inserting = (at: number, insert: string): Edit => ({ start: at, end: at, insert });

/** The stretch of `text` from `start` to `end`, with the edits made. */
export function edited(text: string, edits: readonly Edit[], start: number, end: number): string {
  let result = '';
  let position = start;
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    result += text.slice(position, edit.start) + edit.insert;
    position = edit.end;
  }
  return result + text.slice(position, end);
}

export const field = (node: Node, name: string) => node.childForFieldName(name) as Node;

export const isField = (node: Node, name: string) =>
  node.parent?.childrenForFieldName(name).some(({ id }) => id === node.id) === true;

export const contains = (outer: Node, inner: Node) =>
  outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;

export function enclosing(node: Node, types: readonly string[]): Node | undefined {
  let outer = node.parent;
  while (outer && !types.includes(outer.type)) outer = outer.parent;
  return outer ?? undefined;
}

export const BLOCKS = ['block', 'statement_block', 'constructor_body'];

/** Named children, without comments. */
export const partsOf = (node: Node) => node.namedChildren.filter((child) => !child.isExtra);

export const namesIn = (node: Node) =>
  node.descendantsOfType(['identifier', 'shorthand_property_identifier', 'shorthand_property_identifier_pattern']);

export const lineStart = (text: string, at: number) => text.slice(0, at).lastIndexOf('\n') + 1;

export const indentAt = (text: string, at: number) => /^[ \t]*/.exec(text.slice(lineStart(text, at), at))?.[0] ?? '';

export function opensLine({ text }: Source, { startIndex }: Node): boolean {
  const start = lineStart(text, startIndex);
  return text.slice(start, startIndex).trim() === '' && text[start - 2] !== '\\';
}

/** Gives names that are no word of the code, nor given before. */
export function nameGiver({ text }: Source): (wish: string) => string {
  const taken = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
  return (wish) => {
    let name = wish;
    for (let number = 2; taken.has(name); number++) name = wish + number;
    taken.add(name);
    return name;
  };
}

/** A piece of code as a summary quotes it. */
export function quoted(code: string): string {
  const [line] = code.split('\n');
  return `“${line.length > 40 || line !== code ? `${line.slice(0, 40).trimEnd()} …` : line}”`;
}
