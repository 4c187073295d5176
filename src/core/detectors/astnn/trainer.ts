import { jit, type numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { range } from 'd3-array';
import type { Job } from '../../job.ts';
import type { Random } from '../../random.ts';
import { addRow, valuesOf } from '../../training/arrays.ts';
import { batchesBySize, chunks } from '../../training/batches.ts';
import { crossEntropy, type Targets, targetMaker } from '../../training/cross-entropy.ts';
import { filled, uniform } from '../../training/initial.ts';
import { optimise, type Task } from '../../training/loop.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { readEach } from '../../training/reading.ts';
import { mapValues } from '../../training/tensors.ts';
import type { Examples, Trainer, TrainingData } from '../../training/trainer.ts';
import { READS_TREES, syntaxTreeOf } from '../../training/trees/syntax-tree.ts';
import { WordList } from '../../training/trees/word-list.ts';
import {
  asPart,
  DIMENSIONS,
  encodeFragments,
  logits,
  partOf,
  rowsOf,
  SPARE_WORDS,
  shapesFor,
  tableOf,
} from './network.ts';
import { skipGram } from './skip-gram.ts';
import { END_OF_BLOCK, type StatementTrees, statementTrees } from './statement-trees.ts';

const MOST_WORDS = 2016;
const LEAST_FRAGMENTS = 5;

type Head = { output: Arrays; first: np.Array; second: np.Array };
const loss = ({ output, first, second }: Head, targets: Targets) =>
  crossEntropy(logits(output, first, second), targets);
const [lossOnly, lossAndGradients] = [jit(loss), jit(valueAndGrad(loss))];

async function initial(fragments: readonly StatementTrees[], words: number, random: Random, job: Job) {
  return {
    ...mapValues(shapesFor(words), (shape) => (shape.length > 1 ? uniform(shape, random) : filled(shape))),
    'node.words': await skipGram(
      fragments.map((trees) => trees.words),
      words,
      random,
      job,
    ),
    // So the untrained network already calls near vectors clones, and training has only to move them.
    'output.weights': filled([DIMENSIONS], -0.2),
    'output.bias': filled([1], 3),
  };
}

export async function astnnTask(data: TrainingData, batchSize: number, job: Job) {
  const trees = await readEach(data.subjects, 'Parsing', job, syntaxTreeOf);
  const wordsOfEach = trees.flatMap((parsed) =>
    typeof parsed === 'string' ? [] : [[END_OF_BLOCK, ...parsed.kinds, ...parsed.tokens.filter(Boolean)]],
  );
  const list = WordList.commonIn(wordsOfEach, MOST_WORDS, LEAST_FRAGMENTS, SPARE_WORDS);
  const fragments = trees.map((parsed) => (typeof parsed === 'string' ? undefined : statementTrees(parsed, list)));

  function feeder(examples: Examples) {
    const { a, b } = examples;
    const targets = targetMaker(examples);
    const at = (subject: number) => fragments[subject] as StatementTrees;
    return {
      sizes: Array.from(a, (subject, pair) => Math.max(at(subject).bounds.length, at(b[pair]).bounds.length)),
      forward(parameters: Arrays, table: Float32Array, batch: readonly number[]) {
        const distinct = [...new Set(batch.flatMap((pair) => [a[pair], b[pair]]))];
        const encoded = encodeFragments(parameters, table, distinct.map(at));
        const rows = [a, b].map((side) => batch.map((pair) => distinct.indexOf(side[pair])));
        const [first, second] = rows.map((side) => rowsOf(encoded.vectors, side, batchSize));
        const head = { output: tree.ref(partOf(parameters, 'output')), first, second };
        return { encoded, rows, head, targets: targets(batch, batchSize) };
      },
    };
  }
  const [training, validation] = [feeder(data.training), feeder(data.validation)];

  const task: Task<number[]> = {
    initial: (random) =>
      initial(
        fragments.filter((each) => each !== undefined),
        list.size,
        random,
        job,
      ),
    optimiser: { method: 'adamax' },
    batches: (random) => batchesBySize(training.sizes, batchSize, random),
    gradients(parameters, batch) {
      const { encoded, rows, head, targets } = training.forward(parameters, tableOf(parameters), batch);
      const [value, { output, first, second }] = lossAndGradients(head, targets);
      const vectorGradients = new Float32Array(encoded.vectors.length);
      for (const [side, gradient] of [first, second].map(valuesOf).entries()) {
        for (const [pair, row] of rows[side].entries())
          addRow(vectorGradients, row * DIMENSIONS, gradient, pair * DIMENSIONS, DIMENSIONS);
      }
      const gradients = { ...encoded.backward(vectorGradients), ...asPart('output', output) };
      tree.dispose(parameters);
      return [value, gradients];
    },
    validationLoss(parameters) {
      const { sizes } = validation;
      const table = tableOf(parameters);
      let sum = 0;
      for (const batch of chunks(
        range(sizes.length).sort((one, other) => sizes[one] - sizes[other]),
        batchSize,
      )) {
        const { head, targets } = validation.forward(parameters, table, batch);
        sum += batch.length * valuesOf(lossOnly(head, targets))[0];
      }
      tree.dispose(parameters);
      return sum / sizes.length;
    },
  };
  return { task, list };
}

export const astnnTrainer: Trainer = {
  ...READS_TREES,
  async train(data, options, _context, run) {
    const { task, list } = await astnnTask(data, options.batchSize, run.job);
    return { tensors: { ...(await optimise(task, options, run)), vocabulary: list.tensor }, config: {} };
  },
};
