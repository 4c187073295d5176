import { blockUntilReady, jit, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { range } from 'd3-array';
import { modelId } from '../embedding/default-model.ts';
import type { EmbeddingHost } from '../embedding/host.ts';
import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import type { Random } from '../random.ts';
import { chunks, randomBatches } from '../training/batches.ts';
import type { Targets } from '../training/cross-entropy.ts';
import type { Gradients, Task } from '../training/loop.ts';
import type { Arrays, Optimiser } from '../training/optimiser.ts';
import { mapValues, type Tensors } from '../training/tensors.ts';
import type { Base } from './base.ts';
import { frozenStates } from './frozen.ts';
import { readLayers } from './graph.ts';
import { type LinearPooling, type PackArrays, packArrays, pooledVectors } from './pack-network.ts';
import { packExamples, SLOTS } from './packing.ts';
import type { Sequence } from './run.ts';

interface TokenExamples {
  /** Each example's one or two sequences. A sequence that recurs should be the same array each time. */
  readonly sequences: readonly (readonly Sequence[])[];
  /** For some of the examples, padded to `length`, with weights that make a sum their mean. */
  targets(some: readonly number[], length: number): Targets;
}

/** What a detector puts on top of the encoder. */
export interface Objective {
  readonly pooling: LinearPooling;
  head?(width: number, random: Random): Tensors;
  loss(parameters: Arrays, vectors: np.Array[], targets: Targets): np.Array;
}

export interface FineTuning {
  readonly base: Base;
  /** The top ones, which are trained. */
  readonly layers: readonly number[];
  readonly objective: Objective;
  readonly training: TokenExamples;
  readonly validation: TokenExamples;
  readonly batchSize: number;
}

const WARM_UP = 0.1;

/** The recipe of BERT and Sentence-BERT: the rate climbs for a tenth of the steps, then falls to 0. */
export const FINE_TUNING_OPTIMISER: Optimiser = {
  method: 'adam',
  weightDecay: 0.01,
  clipNorm: 1,
  schedule: (done) => Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP)),
};

/** WebAssembly can address 4 GiB. */
const MOST_BYTES = 3.5e9;

/** As measured: the copies of a layer's matrices, and its inner values for one pack. */
const trainingBytes = (width: number) => 270 * width ** 2 + 435_000 * width;

function checkMemory({ base, layers }: FineTuning): void {
  const most = Math.floor(MOST_BYTES / trainingBytes(base.width));
  if (layers.length <= most) return;
  const cause = `Training ${layers.length} layers of ${modelId(base.name)} takes more than the 4 GB that WebAssembly has.`;
  throw new Fault(cause, `Train at most ${most}.`);
}

export async function fineTuningTask(plan: FineTuning, host: EmbeddingHost, job: Job): Promise<Task<number[]>> {
  const { base, layers, objective, training, validation, batchSize } = plan;
  checkMemory(plan);
  const pretrained = readLayers(base, layers);
  const statesOf = await frozenStates(
    base,
    layers[0],
    [...training.sequences, ...validation.sequences].flat(),
    host,
    job,
  );

  const loss = (parameters: Arrays, pack: PackArrays, targets: Targets) =>
    objective.loss(parameters, pooledVectors(tree.ref(parameters), pack, base, layers), targets);
  const [lossOnly, lossAndGradients] = [jit(loss), jit(valueAndGrad(loss))];
  const add = jit((sums: Arrays, more: Arrays) => mapValues(sums, (sum, name) => sum.add(more[name])));

  /** The losses of the packs add up to the batch's part in a mean over `count` examples. */
  async function* packsOf({ sequences, targets }: TokenExamples, batch: readonly number[], count: number) {
    const states = await statesOf(batch.flatMap((index) => sequences[index]));
    for (const pack of packExamples(sequences, batch)) {
      await job.breathe();
      const some = pack.examples.map(({ index }) => index);
      const { labels, weights } = targets(some, SLOTS);
      const arrays = packArrays(pack, states, base.width, objective.pooling);
      yield [arrays, { labels, weights: weights.mul(some.length / count) }] as const;
    }
  }

  return {
    initial: (random) => ({ ...pretrained, ...objective.head?.(base.width, random) }),
    optimiser: FINE_TUNING_OPTIMISER,
    usesThreads: true,
    batches: (random) => randomBatches(training.sequences.length, batchSize, random),

    async gradients(parameters, batch): Promise<Gradients> {
      let total = 0;
      let sums: Arrays | undefined;
      for await (const pack of packsOf(training, batch, batch.length)) {
        const [part, gradients] = await blockUntilReady(lossAndGradients(tree.ref(parameters), ...pack));
        sums = sums ? await blockUntilReady(add(sums, gradients)) : gradients;
        total += (await part.data())[0];
      }
      tree.dispose(parameters);
      return [np.array(total), sums as Arrays];
    },

    async validationLoss(parameters) {
      const count = validation.sequences.length;
      let total = 0;
      for (const batch of chunks(range(count), 4 * batchSize)) {
        for await (const pack of packsOf(validation, batch, count)) {
          total += (await lossOnly(tree.ref(parameters), ...pack).data())[0];
        }
      }
      tree.dispose(parameters);
      return total;
    },
  };
}
