import { numpy as np } from '@jax-js/jax';
import { toArray, valuesOf, zerosLike } from '../../training/arrays.ts';
import { layer } from '../../training/layer.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { GRU_BIASES, GRU_MATRICES, readSequences } from './gru.ts';
import { addTableGradient, encodeStatements, WIDTH } from './statement-encoder.ts';
import type { StatementTrees } from './statement-trees.ts';

const DIRECTIONS = ['forward', 'backward'];

/** Of a fragment's vector: both directions' maxima. */
export const DIMENSIONS = DIRECTIONS.length * WIDTH;

/** The numbers that node kinds outside the vocabulary share. */
export const SPARE_WORDS = 32;

export function shapesFor(words: number): Record<string, number[]> {
  const gru = DIRECTIONS.flatMap((direction) => [
    ...GRU_MATRICES.map((name) => [`${direction}.${name}`, [WIDTH, WIDTH]]),
    ...GRU_BIASES.map((name) => [`${direction}.${name}`, [WIDTH]]),
  ]);
  return {
    'node.words': [words, WIDTH],
    'node.matrix': [WIDTH, WIDTH],
    'node.bias': [WIDTH],
    ...Object.fromEntries(gru),
    'output.weights': [DIMENSIONS],
    'output.bias': [1],
  };
}

/** The parameters whose names start with `part`, without it. */
export function partOf(parameters: Arrays, part: string): Arrays {
  const own = Object.entries(parameters).filter(([name]) => name.startsWith(`${part}.`));
  return Object.fromEntries(own.map(([name, array]) => [name.slice(part.length + 1), array]));
}

export function asPart(part: string, arrays: Arrays): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [`${part}.${name}`, array]));
}

const wordTable = layer(({ words, matrix, bias }) => np.matmul(words, matrix).add(bias));

/** W v + b for every word, which spares a product for each node. */
export const tableOf = (parameters: Arrays) => valuesOf(wordTable.forward(partOf(parameters, 'node'), {}));

/** The fragments' vectors, row after row. It leaves the parameters alive, and `backward` needs them so. */
export function encodeFragments(parameters: Arrays, table: Float32Array, fragments: readonly StatementTrees[]) {
  const statements = fragments.map((trees) => encodeStatements(trees, table));
  const sequences = statements.map(({ vectors }) => vectors);
  const readings = DIRECTIONS.map((direction, side) =>
    readSequences(partOf(parameters, direction), sequences, side === 1),
  );
  const joined = <Values extends Float32Array | Int32Array>(whole: Values, halves: Values[]) => {
    for (let half = 0; half < whole.length / WIDTH; half++) {
      const start = (half >> 1) * WIDTH;
      whole.set(halves[half % 2].subarray(start, start + WIDTH), half * WIDTH);
    }
    return whole;
  };
  return {
    vectors: joined<Float32Array>(
      new Float32Array(fragments.length * DIMENSIONS),
      readings.map(({ pooled }) => pooled),
    ),
    /** For each cell of `vectors`, the statement at which it was reached. */
    winners: joined<Int32Array>(
      new Int32Array(fragments.length * DIMENSIONS),
      readings.map(({ winners }) => winners),
    ),

    /** The gradients of all parameters but the output layer's. */
    backward(vectorGradients: Float32Array): Arrays {
      const sequenceGradients = sequences.map(({ length }) => new Float32Array(length));
      const gruGradients = DIRECTIONS.map((direction, side) => {
        const own = vectorGradients.filter((_, cell) => Math.floor(cell / WIDTH) % 2 === side);
        return asPart(direction, readings[side].backward(own, sequenceGradients));
      });
      const tableGradient = new Float32Array(table.length);
      for (const [at, trees] of fragments.entries()) {
        addTableGradient(trees, statements[at].winners, sequenceGradients[at], tableGradient);
      }
      const node = partOf(parameters, 'node');
      const { sums } = wordTable.backward(node, {}, toArray(tableGradient, node.words.shape), zerosLike(node));
      return Object.assign(asPart('node', sums), ...gruGradients);
    },
  };
}

/** |r1 - r2| through one linear layer. The two may be lists of vectors, or broadcast against each other. */
export function logits({ weights, bias }: Arrays, first: np.Array, second: np.Array): np.Array {
  const difference = first.sub(second);
  // Unlike abs, a maximum has a SIMD kernel.
  return np.maximum(difference.ref, difference.neg()).mul(weights).sum(-1).add(bias);
}

/** The subjects' rows of `vectors`, as an array of `length` rows. */
export function rowsOf(vectors: Float32Array, subjects: ArrayLike<number>, length: number): np.Array {
  const rows = new Float32Array(length * DIMENSIONS);
  for (let row = 0; row < subjects.length; row++) {
    rows.set(vectors.subarray(subjects[row] * DIMENSIONS, (subjects[row] + 1) * DIMENSIONS), row * DIMENSIONS);
  }
  return toArray(rows, [length, DIMENSIONS]);
}
