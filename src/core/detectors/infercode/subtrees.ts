import { hashText, mix } from '../../code/hash.ts';
import type { SyntaxTree } from '../../training/trees/syntax-tree.ts';

const MOST_NODES = 24;
const [NAME, MEMBER, ARGUMENTS] = ['identifier', 'member', 'arguments'].map((kind) => hashText(kind));

/** A hash of each distinct small subtree. It covers all but variables' names: those of calls and members count. */
export function subtreesOf({ kinds, tokens, parents }: SyntaxTree): number[] {
  const isVariable = (node: number) =>
    kinds[node] === NAME &&
    kinds[node + 1] !== ARGUMENTS &&
    !(kinds[parents[node]] === MEMBER && parents[node] !== node - 1);
  const hashes = kinds.map((kind, node) => (tokens[node] && !isVariable(node) ? mix(kind, tokens[node]) : kind));
  const sizes = kinds.map(() => 1);
  for (let node = kinds.length - 1; node > 0; node--) {
    hashes[parents[node]] = mix(mix(hashes[parents[node]], 0), hashes[node]);
    sizes[parents[node]] += sizes[node];
  }
  return [...new Set(hashes.filter((_, node) => sizes[node] <= MOST_NODES))];
}
