import { jit, nn, type numpy as np, tree } from '@jax-js/jax';
import { paddedLength, toArrays, valuesOf } from '../../training/arrays.ts';
import { notesOn } from '../../training/describe.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { pairScorer, TILE_COLUMNS, TILE_ROWS } from '../../training/pair-scorer.ts';
import { type Tensors, tensorsShaped } from '../../training/tensors.ts';
import { type Emphasis, emphasisByLine } from '../../training/trees/emphasis.ts';
import { encodeSubjects } from '../../training/trees/encode.ts';
import { type SyntaxTree, syntaxTreeOf } from '../../training/trees/syntax-tree.ts';
import { WordList } from '../../training/trees/word-list.ts';
import { loadWeights, weightsId } from '../../training/weights.ts';
import type { Detector } from '../detector.ts';
import { DIMENSIONS, encodeFragments, logits, rowsOf, SPARE_WORDS, shapesFor, tableOf } from './network.ts';
import { statementTrees } from './statement-trees.ts';

const probabilities = jit((output: Arrays, first: np.Array, second: np.Array) =>
  nn.sigmoid(logits(output, first, second)),
);

/** Nothing frees a scorer, so its weights are in jax-js's memory only while they are used. */
function withArrays<T>(weights: Tensors, use: (parameters: Arrays) => T): T {
  const parameters = toArrays(weights);
  try {
    return use(parameters);
  } finally {
    tree.dispose(parameters);
  }
}

/** ASTNN (Zhang et al., 2019): statement trees, read in order by a bidirectional GRU. */
export const astnnDetector: Detector<Emphasis[]> = {
  fingerprint: ({ settings }) => `1 ${weightsId('astnn', settings)}`,
  async prepare(subjects, context, job) {
    const { tensors, card } = await loadWeights('astnn', context);
    const list = WordList.from(tensors.vocabulary, SPARE_WORDS);
    const weights = tensorsShaped(tensors, shapesFor(list.size));
    const table = withArrays(weights, tableOf);
    const read = (trees: readonly SyntaxTree[]) => {
      const fragments = trees.map((each) => statementTrees(each, list));
      return { fragments, ...withArrays(weights, (parameters) => encodeFragments(parameters, table, fragments)) };
    };
    const encoder = {
      key: `astnn ${astnnDetector.fingerprint(context)}`,
      dimensions: DIMENSIONS,
      batchSize: 128,
      encode: (trees: readonly SyntaxTree[]) => read(trees).vectors,
    };
    const { values, refusals } = await encodeSubjects(subjects, encoder, context.services, job);
    const output = { weights: weights['output.weights'], bias: weights['output.bias'] };
    const score = (first: np.Array, second: np.Array) => valuesOf(probabilities(toArrays(output), first, second));

    return {
      ...pairScorer({
        abstention: (subject) => refusals[subject],
        listed({ a, b }) {
          const length = paddedLength(a.length, 8, 8);
          return score(rowsOf(values, a, length), rowsOf(values, b, length)).subarray(0, a.length);
        },
        block(rows, columns) {
          const tall = rowsOf(values, rows, TILE_ROWS).reshape([TILE_ROWS, 1, DIMENSIONS]);
          const scores = score(tall, rowsOf(values, columns, TILE_COLUMNS)).subarray(0, rows.length * TILE_COLUMNS);
          return columns.length === TILE_COLUMNS
            ? scores
            : scores.filter((_, cell) => cell % TILE_COLUMNS < columns.length);
        },
      }),
      notes: notesOn(card, subjects),
      /** Each dimension's pull away from "clone" goes to the statement that gave the larger of its two values. */
      async evidence(a, b) {
        const pair = [subjects[a], subjects[b]];
        const { fragments, vectors, winners } = read((await Promise.all(pair.map(syntaxTreeOf))) as SyntaxTree[]);
        const pulls = output.weights.values.map(
          (weight, at) => Math.max(0, -weight) * Math.abs(vectors[at] - vectors[DIMENSIONS + at]),
        );
        const total = pulls.reduce((sum, pull) => sum + pull);
        const shares = fragments.map(({ starts }) => new Float32Array(starts.length));
        for (const [at, pull] of pulls.entries()) {
          const side = vectors[at] > vectors[DIMENSIONS + at] ? 0 : 1;
          if (total > 1e-3) shares[side][winners[side * DIMENSIONS + at]] += pull / total;
        }
        return pair.map((subject, side) => emphasisByLine(subject, fragments[side].starts, shares[side]));
      },
    };
  },
};
