import { sum } from 'd3-array';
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
  /** The outermost functions, and stretches between them that are a script or did not parse, in order. */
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
/** So many functions make a module of the one around them, however much else it holds. */
const MODULE_MEMBERS = 10;
const SCRIPT_LINES = 5;
const CONTROL = /^(?:(?:enhanced_)?for(?:_in|each)?|while|do|if|try|with|global)(?:_statement)?$/;
const FUNCTION_HEAD = /\b(?:def|fun) |\)[^;(){}]{0,80}\{/;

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

/** A nameless function that is little but other functions is only their module or test suite, and gives way to them. */
function withoutModules(nested: readonly Piece[]): Piece[] {
  // From the last to the first, so that a function's members are settled before it is.
  const kept: Piece[] = [];
  for (const piece of nested.toReversed()) {
    const first = kept.findLastIndex(({ start }) => start >= piece.end) + 1;
    const members = kept.slice(first);
    const isFilled = 2 * sum(members, ({ start, end }) => end - start) > piece.end - piece.start;
    const isModule =
      members.length >= MODULE_MEMBERS || (isFilled && (members.length > 1 || members[0].name !== undefined));
    if (!isModule) kept.splice(first, members.length, piece);
  }
  return kept.reverse();
}

/** Walks past the bodies of named functions, which hold most of a file's nodes. */
function outermostFunctions(root: Node, types: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  const cursor = root.walk();
  for (let depth = 0; depth >= 0; ) {
    const type = cursor.nodeType;
    const piece = types.includes(type) ? pieceOf(cursor.currentNode) : undefined;
    const isNamed = piece?.name !== undefined;
    if (piece) pieces.push(piece);
    if (!isNamed && depth < DEEPEST_FUNCTION && !BARREN.has(type) && cursor.gotoFirstChild()) depth++;
    else while (depth >= 0 && !cursor.gotoNextSibling()) depth = cursor.gotoParent() ? depth - 1 : -1;
  }
  cursor.delete();
  return withoutModules(pieces);
}

/** Runs of statements at the top of a file that do its work, as a script's do below its helpers. */
function scripts(root: Node, functions: readonly Piece[]): Piece[] {
  const runs: Node[][] = [[]];
  let next = 0;
  for (const node of root.namedChildren) {
    while (functions[next]?.end <= node.startIndex) next++;
    if (functions[next]?.start < node.endIndex) runs.push([]);
    else if (!/comment|import|tag$/.test(node.type)) runs[runs.length - 1].push(node);
  }
  return runs.flatMap((run) => {
    if (!run.some(({ type }) => CONTROL.test(type))) return [];
    const [first, last] = [run[0], run[run.length - 1]];
    const lines = last.endPosition.row - first.startPosition.row + 1;
    return lines < SCRIPT_LINES ? [] : [{ start: first.startIndex, end: last.endIndex }];
  });
}

/** The stretches between functions where a syntax error may hide one more. */
function brokenGaps(root: Node, functions: readonly Piece[], text: string): Piece[] {
  const errors = root.descendantsOfType('ERROR').map((node) => ({ start: node.startIndex, end: node.endIndex }));
  let next = 0;
  return [...functions, { start: text.length }].flatMap(({ start: end }, index) => {
    const start = functions[index - 1]?.end ?? 0;
    while (next < errors.length && errors[next].end <= start) next++;
    const gap = text.slice(start, end);
    if (!(errors[next]?.start < end) || !FUNCTION_HEAD.test(gap) || !gap.trim().includes('\n')) return [];
    return [{ start: end - gap.trimStart().length, end: start + gap.trimEnd().length }];
  });
}

const merged = (some: Piece[], others: Piece[]) => [...some, ...others].sort((x, y) => x.start - y.start);

function parsedOutline({ text, language }: SourceText): Promise<Outline> {
  const { macros, functions: types } = LANGUAGES[language];
  const plain = macros ? text.replace(macros, (macro) => ' '.repeat(macro.length)) : text;
  return withFragmentTree(plain, language, ({ rootNode }, shift) => {
    let found = outermostFunctions(rootNode, types);
    if (found.length > 0 && rootNode.hasError) found = merged(found, brokenGaps(rootNode, found, text));
    if (found.length > 0) found = merged(found, scripts(rootNode, found));
    const pieces = found.map((piece) => ({ ...piece, start: piece.start - shift, end: piece.end - shift }));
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
