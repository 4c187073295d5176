import { mix } from '../../code/hash.ts';
import { addRow } from '../../training/arrays.ts';
import type { SyntaxTree } from '../../training/trees/syntax-tree.ts';
import type { WordList } from '../../training/trees/word-list.ts';

export const WIDTH = 64;

/** The convolution reads a node, and its children from the left and from the right. */
export const SIDES = 3;

/** A node with its children. Each node is two words: its kind, and its token or -1. */
interface Window {
  readonly key: number;
  readonly words: readonly number[];
}

/** A window for each node. Equal windows give equal outputs, so a batch computes each once. */
export function windowsOf({ kinds, tokens, parents }: SyntaxTree, list: WordList): Window[] {
  const own = kinds.map((kind, node) => [list.numberOf(kind), tokens[node] ? list.numberOf(tokens[node]) : -1]);
  const words = own.map((pair) => [...pair]);
  for (let node = 1; node < kinds.length; node++) words[parents[node]].push(...own[node]);
  // 52 bits, so that no two windows of a batch meet by chance.
  return words.map((each) => ({
    words: each,
    key: (each.reduce(mix, 1) >>> 6) * 2 ** 26 + (each.reduce(mix, 2) >>> 6),
  }));
}

/** The distinct windows of some trees, and for each tree its nodes' numbers among them. */
export function distinctWindows(trees: readonly (readonly Window[])[]) {
  const numbers = new Map<number, number>();
  const windows: Window[] = [];
  const nodes = trees.map((tree) =>
    tree.map((window) => {
      if (!numbers.has(window.key)) numbers.set(window.key, windows.push(window) - 1);
      return numbers.get(window.key) as number;
    }),
  );
  return { windows, nodes };
}

/**
 * Visits each word's part in the convolution's input. A child's weight moves from the left matrix to the right one
 * with its place among its siblings (Mou et al., 2016).
 */
function forEachShare(windows: readonly Window[], visit: (input: number, word: number, share: number) => void): void {
  for (const [row, { words }] of windows.entries()) {
    const children = words.length / 2 - 1;
    const start = row * SIDES * WIDTH;
    for (let at = 0; at < words.length; at++) {
      if (words[at] < 0) continue;
      const word = words[at] * WIDTH;
      const right = children === 1 ? 0.5 : ((at >> 1) - 1) / (children - 1);
      if (at < 2) visit(start, word, 1);
      if (at >= 2 && right < 1) visit(start + WIDTH, word, 1 - right);
      if (at >= 2 && right > 0) visit(start + 2 * WIDTH, word, right);
    }
  }
}

/** `length` rows, each with the three sums of word vectors side by side. */
export function windowInputs(windows: readonly Window[], vectors: Float32Array, length: number): Float32Array {
  const inputs = new Float32Array(length * SIDES * WIDTH);
  forEachShare(windows, (input, word, share) => addRow(inputs, input, vectors, word, WIDTH, share));
  return inputs;
}

export function wordGradients(windows: readonly Window[], inputGradients: Float32Array, size: number): Float32Array {
  const gradients = new Float32Array(size);
  forEachShare(windows, (input, word, share) => addRow(gradients, word, inputGradients, input, WIDTH, share));
  return gradients;
}

export type Windows = readonly Window[];
