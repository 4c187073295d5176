import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../datasets/dataset.ts';
import type { Region } from './language-ids.ts';
import { LANGUAGES } from './languages.ts';
import { ifTooHard, withFragmentTree } from './parse.ts';
import { skeletonOf } from './skeleton.ts';

export interface Piece extends Region {
  readonly name?: string;
}

export interface Outline {
  /** The outermost functions, and stretches between them that did not parse, in order. */
  readonly pieces: readonly Piece[];
  readonly hasErrors: boolean;
  /** Why the file was not parsed at all. */
  readonly refusal?: string;
}

type SourceText = Pick<SourceFile, 'text' | 'language'>;

/** Outlines a batch of files. Batches may be in flight at the same time, on different threads. */
export type Outliner = (files: readonly SourceText[]) => Promise<Outline[]>;

/** Nodes that give a function without a name of its own one, with the field that holds it. */
const NAMERS: Record<string, string> = {
  variable_declarator: 'name',
  field_definition: 'property',
  public_field_definition: 'name',
  pair: 'key',
  assignment: 'left',
  assignment_expression: 'left',
};
/** Nodes that belong to the one function inside them. */
const WRAPPERS = new Set([
  'decorated_definition',
  'template_declaration',
  'lexical_declaration',
  'variable_declaration',
]);
/** Common nodes that hold no function. */
const BARREN = new Set(['import_declaration', 'modifiers', 'string_literal', 'formal_parameters', 'block_comment']);
/** A shorter file is parsed whole, so that an error inside a method is reported too. */
const SKELETON_FROM = 5000;
const DEEPEST_FUNCTION = 200;
const NAME_LENGTH = 80;

function hasBody(node: Node): boolean {
  // An empty Ruby method has no node for its body.
  if (node.childForFieldName('body') || node.lastChild?.type === 'end') return true;
  // Kotlin's grammar has no field for it.
  return ['function_body', 'block'].includes(node.lastNamedChild?.type ?? '');
}

function ownName(node: Node): string | undefined {
  if (node.type === 'secondary_constructor') return 'constructor';
  if (node.type.endsWith('operator_declaration')) return 'operator';
  const name = node.childForFieldName('name');
  if (name) return name.text;
  // In C, the name lies under the declarators for pointers and parameters.
  let declarator = node.childForFieldName('declarator');
  while (declarator?.type.endsWith('_declarator')) {
    declarator = declarator.childForFieldName('declarator') ?? declarator.lastNamedChild;
  }
  return declarator?.text;
}

function pieceOf(node: Node): Piece | undefined {
  if (!hasBody(node)) return undefined;
  let name = ownName(node);
  let whole = node;
  // Looking up a parent walks down from the root, so it is done only where it can matter.
  if (name === undefined || node.type === 'function_definition') {
    let parent = node.parent;
    if (parent && name === undefined && parent.type in NAMERS) {
      name = parent.childForFieldName(NAMERS[parent.type])?.text;
      whole = parent;
      parent = parent.parent;
    }
    if (parent && WRAPPERS.has(parent.type) && (whole === node || parent.namedChildCount === 1)) whole = parent;
  }
  // A callback of one line is part of an expression, not a function to compare.
  if (name === undefined && node.endPosition.row - node.startPosition.row < 2) return undefined;
  return { start: whole.startIndex, end: whole.endIndex, name: name?.replace(/\s+/g, ' ').slice(0, NAME_LENGTH) };
}

/** Walks past the bodies of named functions, which hold most of a file's nodes. */
function outermostFunctions(root: Node, types: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  const cursor = root.walk();
  for (let depth = 0; depth >= 0; ) {
    const type = cursor.nodeType;
    const piece = types.includes(type) ? pieceOf(cursor.currentNode) : undefined;
    const isNamed = piece?.name !== undefined;
    const isInner = piece !== undefined && piece.start < (pieces.at(-1)?.end ?? 0);
    // A nameless function around named ones is only their module.
    if (isInner && isNamed) pieces.pop();
    if (piece && (isNamed || !isInner)) pieces.push(piece);
    if (!isNamed && depth < DEEPEST_FUNCTION && !BARREN.has(type) && cursor.gotoFirstChild()) depth++;
    else while (depth >= 0 && !cursor.gotoNextSibling()) depth = cursor.gotoParent() ? depth - 1 : -1;
  }
  cursor.delete();
  return pieces;
}

/** The stretches between functions where a syntax error may hide one more. */
function brokenGaps(root: Node, functions: readonly Piece[], text: string): Piece[] {
  const errors = root.descendantsOfType('ERROR').map((node) => ({ start: node.startIndex, end: node.endIndex }));
  let next = 0;
  return [...functions, { start: text.length }].flatMap(({ start: end }, index) => {
    const start = functions[index - 1]?.end ?? 0;
    while (next < errors.length && errors[next].end <= start) next++;
    const gap = text.slice(start, end);
    if (!(errors[next]?.start < end) || !gap.includes('(') || !gap.trim().includes('\n')) return [];
    return [{ start: end - gap.trimStart().length, end: start + gap.trimEnd().length }];
  });
}

function parsedOutline({ text, language }: SourceText): Promise<Outline> {
  return withFragmentTree(text, language, ({ rootNode }, shift) => {
    const functions = outermostFunctions(rootNode, LANGUAGES[language].functions);
    const gaps = rootNode.hasError && functions.length > 0 ? brokenGaps(rootNode, functions, text) : [];
    const pieces = [...functions, ...gaps]
      .map((piece) => ({ ...piece, start: piece.start - shift, end: piece.end - shift }))
      .sort((first, second) => first.start - second.start);
    return { pieces, hasErrors: rootNode.hasError };
  }).catch(ifTooHard((refusal) => ({ pieces: [], hasErrors: true, refusal })));
}

async function outline(file: SourceText): Promise<Outline> {
  const { text, language } = file;
  const skeleton = text.length > SKELETON_FROM && LANGUAGES[language].hasSkeleton && skeletonOf(text, language);
  const quick = skeleton && (await parsedOutline({ text: skeleton.text, language }));
  if (!quick || quick.hasErrors) return parsedOutline(file);
  const pieces = quick.pieces.map(({ start, end, name }) => ({
    start: skeleton.placeOf(start),
    end: skeleton.placeOf(end - 1) + 1,
    name,
  }));
  return { pieces, hasErrors: false };
}

export const outlineHere: Outliner = async (files) => {
  const outlines: Outline[] = [];
  for (const file of files) outlines.push(await outline(file));
  return outlines;
};
