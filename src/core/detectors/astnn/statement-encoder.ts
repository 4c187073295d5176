import { addRow } from '../../training/arrays.ts';
import type { StatementTrees } from './statement-trees.ts';

/** The width of word vectors, statement vectors, and each direction's state. */
export const WIDTH = 64;

interface EncodedStatements {
  /** A row for each statement. */
  readonly vectors: Float32Array;
  /** For each cell of `vectors`, the node that it came from. */
  readonly winners: Int32Array;
}

/** A node's state is its word's row of `table` (W v + b) plus its children's states; a statement's is their maximum. */
export function encodeStatements({ words, parents, bounds }: StatementTrees, table: Float32Array): EncodedStatements {
  const states = new Float32Array(words.length * WIDTH);
  const vectors = new Float32Array((bounds.length - 1) * WIDTH).fill(-Infinity);
  const winners = new Int32Array(vectors.length);
  for (let statement = 0; statement + 1 < bounds.length; statement++) {
    for (let node = bounds[statement + 1] - 1; node >= bounds[statement]; node--) {
      const [own, word, above, row] = [node * WIDTH, words[node] * WIDTH, parents[node] * WIDTH, statement * WIDTH];
      for (let at = 0; at < WIDTH; at++) {
        const state = states[own + at] + table[word + at];
        if (above >= 0) states[above + at] += state;
        if (state > vectors[row + at]) {
          vectors[row + at] = state;
          winners[row + at] = node;
        }
      }
    }
  }
  return { vectors, winners };
}

/** A maximum's gradient goes to the node that gave it, and a sum's to every node under that. */
export function addTableGradient(
  { words, parents }: StatementTrees,
  winners: Int32Array,
  vectorGradients: Float32Array,
  tableGradient: Float32Array,
): void {
  const gradients = new Float32Array(words.length * WIDTH);
  for (let cell = 0; cell < winners.length; cell++)
    gradients[winners[cell] * WIDTH + (cell % WIDTH)] = vectorGradients[cell];
  for (let node = 0; node < words.length; node++) {
    if (parents[node] >= 0) addRow(gradients, node * WIDTH, gradients, parents[node] * WIDTH, WIDTH);
    addRow(tableGradient, words[node] * WIDTH, gradients, node * WIDTH, WIDTH);
  }
}
