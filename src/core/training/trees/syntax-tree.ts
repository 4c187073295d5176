import type { Language, TreeCursor } from 'web-tree-sitter';
import { ifTooHard, withFragmentTree } from '../../code/parse.ts';
import type { Subject } from '../../detectors/detector.ts';
import { sourcesOf } from '../reading.ts';
import { kindOf, type NodeKind, Role, tokenHash } from './node-kinds.ts';

/** An abstract syntax tree as columns. A node comes before its children, and node 0 is a block. */
export interface SyntaxTree {
  readonly kinds: number[];
  /** A hash of a leaf's text; 0 for other nodes. */
  readonly tokens: number[];
  readonly parents: number[];
  readonly roles: number[];
  /** Where in the subject's code a leaf starts; -1 for other nodes. */
  readonly starts: number[];
}

const [BLOCK, STRING, EXPRESSION] = ['block', 'string', 'expression_statement'].map((type) => kindOf(type, true));
const kindsByGrammar = new WeakMap<Language, Map<number, NodeKind>>();

function addNode(tree: SyntaxTree, { hash, role }: NodeKind, parent: number): number {
  tree.tokens.push(0);
  tree.starts.push(-1);
  tree.parents.push(parent);
  tree.roles.push(role);
  return tree.kinds.push(hash) - 1;
}

/** A string that is a statement of its own says no more than a comment. */
function isDocstring({ kinds, parents }: SyntaxTree, node: number): boolean {
  return kinds[node] === STRING.hash && parents[node] === node - 1 && kinds[node - 1] === EXPRESSION.hash;
}

/** Adds what is under the cursor's node to the root. It keeps its own stack, as a long sum is a deep tree. */
function walk(
  cursor: TreeCursor,
  grammar: Language,
  tree: SyntaxTree,
  code: string,
  shift: number,
  offset: number,
): void {
  const kinds = kindsByGrammar.get(grammar) ?? new Map<number, NodeKind>();
  kindsByGrammar.set(grammar, kinds);
  const parents = cursor.gotoFirstChild() ? [0] : [];
  while (parents.length > 0) {
    const typeId = cursor.nodeTypeId;
    const kind = kinds.get(typeId) ?? kindOf(cursor.nodeType, cursor.nodeIsNamed);
    kinds.set(typeId, kind);
    if (kind.role !== Role.dropped) {
      const parent = parents[parents.length - 1];
      const node =
        kind.role === Role.wrapper || (kind.role === Role.block && tree.roles[parent] === Role.block)
          ? parent
          : addNode(tree, kind, parent);
      if (kind.role !== Role.atom && cursor.gotoFirstChild()) {
        parents.push(node);
        continue;
      }
      if (isDocstring(tree, node) && !cursor.currentNode.nextNamedSibling)
        for (const column of Object.values(tree)) column.length = parent;
      else if (node !== parent) {
        const start = cursor.startIndex - shift;
        tree.starts[node] = offset + start;
        tree.tokens[node] = tokenHash(code.slice(start, cursor.endIndex - shift));
      }
    }
    while (parents.length > 0 && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      parents.pop();
    }
  }
}

/** The subject's tree, or why it has none. The files of a folder stand side by side under the root. */
export async function syntaxTreeOf(subject: Subject): Promise<SyntaxTree | string> {
  const tree: SyntaxTree = { kinds: [], tokens: [], parents: [], roles: [], starts: [] };
  addNode(tree, BLOCK, -1);
  for (const [part, { code, language }] of sourcesOf(subject).entries()) {
    if (!language) return 'It is in no language that can be parsed.';
    const size = tree.kinds.length;
    const refusal = await withFragmentTree(code, language, (parsed, shift) => {
      // A member that parses only inside a class is read a second time, from that class's body.
      for (const column of Object.values(tree)) column.length = size;
      const cursor = ((shift > 0 && parsed.rootNode.descendantForIndex(shift - 2)?.parent) || parsed.rootNode).walk();
      walk(cursor, parsed.language, tree, code, shift, subject.parts?.[part].start ?? 0);
      cursor.delete();
    }).catch(ifTooHard((reason) => reason));
    if (refusal) return refusal;
  }
  return tree.kinds.length > 1 ? tree : 'It has no code but for comments.';
}

/** For a trainer that reads trees. */
export const READS_TREES = {
  canRead: async (subject: Subject) => typeof (await syntaxTreeOf(subject)) !== 'string',
  lack: 'no code that can be parsed',
};
