import { jit, nn, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { Fault } from '../../fault.ts';
import type { Job } from '../../job.ts';
import { seededRandom, shuffled } from '../../random.ts';
import { toArray, valuesOf } from '../../training/arrays.ts';
import { chunks, randomBatches } from '../../training/batches.ts';
import { filled, uniform } from '../../training/initial.ts';
import { optimise, type Task } from '../../training/loop.ts';
import type { Arrays } from '../../training/optimiser.ts';
import type { LoopOptions } from '../../training/options.ts';
import { readEach } from '../../training/reading.ts';
import type { Trainer } from '../../training/trainer.ts';
import { READS_TREES, syntaxTreeOf } from '../../training/trees/syntax-tree.ts';
import { WordList } from '../../training/trees/word-list.ts';
import type { Subject } from '../detector.ts';
import { batchOf, ENCODER_SHAPES, encode, SPARE_WORDS } from './network.ts';
import { subtreesOf } from './subtrees.ts';
import { WIDTH, windowsOf, wordGradients } from './windows.ts';

const [MOST_WORDS, MOST_SUBTREES] = [2560, 2048];
const HELD_OUT = 0.08;

/** Cross-entropy between the softmax over all known subtrees and those that the fragment has. */
function loss({ inputs, subtrees, subtreeBias, ...encoder }: Arrays, logCounts: np.Array, targets: np.Array) {
  const { vectors, shares } = encode(encoder, inputs, logCounts);
  shares.dispose();
  return nn.logSoftmax(np.matmul(vectors, subtrees).add(subtreeBias), -1).mul(targets).sum().neg();
}
const [lossOnly, lossAndGradients] = [jit(loss), jit(valueAndGrad(loss))];

export async function infercodeTask(subjects: readonly Subject[], { batchSize, seed }: LoopOptions, job: Job) {
  const distinct = [...new Map(subjects.map((subject) => [subject.code, subject])).values()];
  const trees = (await readEach(distinct, 'Parsing', job, syntaxTreeOf)).filter((parsed) => typeof parsed !== 'string');
  const list = WordList.commonIn(
    trees.map(({ kinds, tokens }) => [...kinds, ...tokens.filter(Boolean)]),
    MOST_WORDS,
    3,
    SPARE_WORDS,
  );
  const subtrees = trees.map(subtreesOf);
  const labels = WordList.commonIn(subtrees, MOST_SUBTREES, 2, 0);
  const examples = shuffled(trees.entries(), seededRandom(seed))
    .map(([at, parsed]) => ({
      windows: windowsOf(parsed, list),
      labels: subtrees[at].flatMap((hash) => labels.find(hash) ?? []),
    }))
    .filter((example) => example.labels.length > 0);
  if (examples.length < 2) {
    throw new Fault(
      'InferCode needs at least two fragments that parse and have a subtree in common.',
      'Add more code.',
    );
  }
  const validation = examples.splice(0, Math.ceil(HELD_OUT * examples.length));

  function feed({ words, ...dense }: Arrays, batch: typeof examples) {
    const { windows, inputs, logCounts } = batchOf(
      batch.map((example) => example.windows),
      valuesOf(words),
      batchSize,
    );
    const targets = new Float32Array(batchSize * labels.size);
    for (const [row, example] of batch.entries()) {
      for (const label of example.labels)
        targets[row * labels.size + label] = 1 / (example.labels.length * batch.length);
    }
    return { windows, values: [{ ...dense, inputs }, logCounts, toArray(targets, [batchSize, labels.size])] as const };
  }

  const task: Task<number[]> = {
    initial(random) {
      // Starting from how common each subtree is leaves the vectors to say what is particular to a fragment.
      const subtreeBias = filled([labels.size], 0.01);
      for (const example of examples)
        for (const label of example.labels) subtreeBias.values[label] += 1 / example.labels.length;
      return {
        words: uniform([list.size, WIDTH], random, 0.5),
        convolution: uniform(ENCODER_SHAPES.convolution, random),
        bias: filled(ENCODER_SHAPES.bias),
        attention: filled(ENCODER_SHAPES.attention),
        subtrees: uniform([WIDTH, labels.size], random),
        subtreeBias: { ...subtreeBias, values: subtreeBias.values.map(Math.log) },
      };
    },
    optimiser: { method: 'adam' },
    batches: (random) => randomBatches(examples.length, batchSize, random),
    gradients(parameters, batch) {
      const { windows, values } = feed(
        parameters,
        batch.map((at) => examples[at]),
      );
      const [value, { inputs, ...dense }] = lossAndGradients(...values) as [np.Array, Arrays];
      const words = toArray(wordGradients(windows, valuesOf(inputs), list.size * WIDTH), [list.size, WIDTH]);
      return [value, { ...dense, words }];
    },
    validationLoss(parameters) {
      let sum = 0;
      for (const batch of chunks(validation, batchSize)) {
        sum += batch.length * valuesOf(lossOnly(...feed(tree.ref(parameters), batch).values))[0];
      }
      tree.dispose(parameters);
      return sum / validation.length;
    },
  };
  return { task, list };
}

export const infercodeTrainer: Trainer = {
  ...READS_TREES,
  async train({ subjects }, options, _context, run) {
    const { task, list } = await infercodeTask(subjects, options, run.job);
    // The layer that predicts subtrees has no part in scoring.
    const { words, convolution, bias, attention } = await optimise(task, options, run);
    return { tensors: { words, convolution, bias, attention, vocabulary: list.tensor }, config: {} };
  },
};
