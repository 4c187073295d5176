import { hashText } from '../../code/hash.ts';
import { Role } from '../../training/trees/node-kinds.ts';
import type { SyntaxTree } from '../../training/trees/syntax-tree.ts';
import type { WordList } from '../../training/trees/word-list.ts';

export const END_OF_BLOCK = hashText('end of block');

/** A fragment's statement trees, one after the other. A node comes before its children. */
export interface StatementTrees {
  readonly words: Int32Array;
  /** An index into `words`; -1 for a statement's root. */
  readonly parents: Int32Array;
  /** Where each statement starts in `words`, and then where the last one ends. */
  readonly bounds: Int32Array;
  /** Where in the code each statement's first token starts, or -1. */
  readonly starts: Int32Array;
}

/** A compound statement keeps its header. The statements of its blocks follow it, each block with an end marker. */
export function statementTrees({ kinds, tokens, parents, roles, starts }: SyntaxTree, list: WordList): StatementTrees {
  const statements: number[][] = [];
  const owners: number[][] = [];
  const openBlocks: number[] = [];
  const closeBlocksAfter = (node: number) => {
    for (; openBlocks.length > 0 && openBlocks[openBlocks.length - 1] > node; openBlocks.pop()) statements.push([-1]);
  };
  for (let node = 1; node < kinds.length; node++) {
    const parent = parents[node];
    closeBlocksAfter(parent);
    if (roles[node] === Role.block) {
      openBlocks.push(node);
      continue;
    }
    const opens = roles[node] === Role.statement || roles[parent] === Role.block;
    owners[node] = opens ? statements[statements.push([]) - 1] : owners[parent];
    owners[node].push(node);
  }
  closeBlocksAfter(0);

  const nodes = statements.flat();
  const places = new Int32Array(kinds.length);
  const cut = { words: new Int32Array(nodes.length), parents: new Int32Array(nodes.length) };
  const bounds = new Int32Array(statements.length + 1);
  for (const [index, statement] of statements.entries()) {
    let place = bounds[index];
    for (const node of statement) {
      places[node] = place;
      // A rare name or literal stands for its kind.
      cut.words[place] = list.find(tokens[node]) ?? list.numberOf(node < 0 ? END_OF_BLOCK : kinds[node]);
      cut.parents[place] = place === bounds[index] ? -1 : places[parents[node]];
      place++;
    }
    bounds[index + 1] = place;
  }
  const firstToken = (statement: number[]) => starts[statement.find((node) => starts[node] >= 0) ?? 0];
  return { ...cut, bounds, starts: Int32Array.from(statements, firstToken) };
}
