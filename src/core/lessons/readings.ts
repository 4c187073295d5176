import { diffArrays } from 'diff';
import type { Node } from 'web-tree-sitter';
import { withFragmentTree } from '../code/parse.ts';
import { Kind, tokenize } from '../code/tokens.ts';
import type { Snippet } from './lesson.ts';

/** A token, or a node of a tree. */
export interface Piece {
  readonly text: string;
  readonly kind: string;
  /** How far down the tree a node is. */
  readonly depth?: number;
  /** Set where the other function has no piece to match it. */
  readonly isAlone?: boolean;
}

const KIND_NAMES = Object.keys(Kind);
const STAND_INS: Record<string, string> = { name: 'ID', number: 'LIT', string: 'LIT', import: 'IMPORT' };

export function tokensOf({ code, language }: Snippet, isNormalised: boolean): Piece[] {
  const { count, kind, start, end } = tokenize(code, language);
  return Array.from({ length: count }, (_, at) => ({
    text: (isNormalised && STAND_INS[KIND_NAMES[kind[at]]]) || code.slice(start[at], end[at]),
    kind: KIND_NAMES[kind[at]],
  }));
}

/** The named nodes, parents first. */
export async function treeOf({ code, language }: Snippet): Promise<Piece[]> {
  if (!language) return [];
  const piecesOf = (node: Node, depth: number): Piece[] => {
    const children = node.namedChildren.filter((child) => !child.isExtra || child.isError);
    const label = node.childForFieldName('operator')?.text ?? (children.length === 0 ? node.text : '');
    const piece = { kind: node.type.replaceAll('_', ' '), text: label, depth };
    return [piece, ...children.flatMap((child) => piecesOf(child, depth + 1))];
  };
  return withFragmentTree(code, language, ({ rootNode }, shift) =>
    piecesOf(shift > 0 ? (rootNode.namedChild(0)?.childForFieldName('body') ?? rootNode) : rootNode, -1).slice(1),
  );
}

/** Past this many edits, two lists have too little in common for marks to help. */
const MOST_EDITS = 400;

/** Marks what is outside a longest common subsequence of the two. */
export function markAlone(a: Piece[], b: Piece[]): [Piece[], Piece[]] {
  const comparator = (one: Piece, other: Piece) => one.text === other.text && one.kind === other.kind;
  const changes = diffArrays(a, b, { comparator, maxEditLength: MOST_EDITS });
  const marked = (pieces: Piece[], own: 'added' | 'removed', other: 'added' | 'removed') => {
    const marks = changes?.flatMap((change) => (change[other] ? [] : change.value.map(() => change[own])));
    return pieces.map((piece, at) => ({ ...piece, isAlone: marks?.[at] ?? true }));
  };
  return [marked(a, 'removed', 'added'), marked(b, 'added', 'removed')];
}
