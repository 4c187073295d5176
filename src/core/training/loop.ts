import { blockUntilReady, type numpy as np, tree } from '@jax-js/jax';
import { mix } from '../code/hash.ts';
import { Fault } from '../fault.ts';
import { type Random, seededRandom } from '../random.ts';
import { toArrays, toTensors } from './arrays.ts';
import { firstCheckpoint, readCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { type Arrays, createOptimiser, type Optimiser, type OptimiserState } from './optimiser.ts';
import type { LoopOptions } from './options.ts';
import type { Tensors } from './tensors.ts';
import type { TrainingRun } from './trainer.ts';

/** What one network brings to the loop. Its functions consume the parameters, as all of jax-js does. */
export interface Task<Batch> {
  /** Not called when a run goes on from a checkpoint. */
  initial(random: Random): Tensors | Promise<Tensors>;
  readonly optimiser: Optimiser;
  /** One epoch's batches, as many each time. Keep them light, such as indices. */
  batches(random: Random): readonly Batch[];
  /** The mean loss and a gradient for every parameter, as `valueAndGrad` gives them. */
  gradients(parameters: Arrays, batch: Batch, random: Random): Gradients | Promise<Gradients>;
  /** The mean loss on held-out data. */
  validationLoss(parameters: Arrays): number | Promise<number>;
  /** Threads pay for large matrices, and slow small ones down. */
  readonly usesThreads?: boolean;
}

export type Gradients = readonly [loss: np.Array, gradients: Arrays];

const POINTS_PER_EPOCH = 8;
/** Checkpoints are at least a second apart, and take at most a thirtieth of the time. */
const [LEAST_PAUSE_MS, PAUSE_PER_SAVE] = [1000, 30];

/** Trains until the epochs or the patience run out, and gives the parameters with the lowest validation loss. */
export async function optimise<Batch>(task: Task<Batch>, options: LoopOptions, run: TrainingRun): Promise<Tensors> {
  const { job } = run;
  // Each epoch and step has numbers of its own, so that a resumed run draws the same as an unbroken one.
  const randomAt = (epoch: number, step = -1) => seededRandom(mixSeed(options.seed, epoch, step));
  const start = run.resumeFrom ? readCheckpoint(run.resumeFrom) : firstCheckpoint(await task.initial(randomAt(-1)));
  let { best, place } = start;
  let state: OptimiserState = {
    parameters: toArrays(start.parameters),
    means: toArrays(start.means),
    scales: toArrays(start.scales),
  };
  const optimiser = createOptimiser(task.optimiser);
  let nextSave = performance.now() + LEAST_PAUSE_MS;

  const snapshot = async (arrays: Arrays) => toTensors(task.usesThreads ? await blockUntilReady(arrays) : arrays);
  const validate = async (loss?: number) => {
    const validationLoss = finite(await task.validationLoss(tree.ref(state.parameters)));
    place.curve.push({ epoch: place.epoch, loss, validationLoss });
    run.onCurve?.(place.curve);
    // The untrained network is on the curve, but is never the result.
    if (place.epoch === 0 || validationLoss >= (place.bestLoss ?? Infinity)) return;
    place = { ...place, bestLoss: validationLoss, bestEpoch: place.epoch };
    best = await snapshot(state.parameters);
  };

  try {
    if (place.curve.length === 0) await validate();
    else run.onCurve?.(place.curve);
    while (place.epoch < options.epochs && place.epoch - place.bestEpoch < options.patience) {
      const batches = task.batches(randomAt(place.epoch));
      const total = batches.length * options.epochs;
      const stride = Math.ceil(batches.length / Math.max(1, Math.min(POINTS_PER_EPOCH, 200 / options.epochs)));
      while (place.step < batches.length) {
        const done = place.epoch * batches.length + place.step;
        job.report({ stage: 'Training', done, total });
        await job.breathe();
        if (run.saveCheckpoint && performance.now() > nextSave) {
          const began = performance.now();
          const [parameters, means, scales] = await Promise.all(
            [state.parameters, state.means, state.scales].map(snapshot),
          );
          await run.saveCheckpoint(writeCheckpoint({ parameters, means, scales, best, place }));
          nextSave = performance.now() + Math.max(LEAST_PAUSE_MS, PAUSE_PER_SAVE * (performance.now() - began));
        }
        const random = randomAt(place.epoch, place.step);
        const [lossArray, gradients] = await task.gradients(tree.ref(state.parameters), batches[place.step], random);
        const rate = options.learningRate * (task.optimiser.schedule?.((done + 0.5) / total) ?? 1);
        state = optimiser.step(state, gradients, done + 1, rate);
        if (task.usesThreads) await blockUntilReady(state);
        const [loss] = task.usesThreads ? await lossArray.data() : lossArray.dataSync();
        place.losses.push(finite(loss));
        if (++place.step % stride === 0 && place.step < batches.length) {
          place.curve.push({ epoch: place.epoch + place.step / batches.length, loss: mean(place.losses.splice(0)) });
          run.onCurve?.(place.curve);
        }
      }
      place = { ...place, epoch: place.epoch + 1, step: 0 };
      await validate(mean(place.losses.splice(0)));
    }
    return best;
  } finally {
    tree.dispose(state);
    optimiser.dispose();
  }
}

function finite(loss: number): number {
  if (Number.isFinite(loss)) return loss;
  throw new Fault('The loss grew without bound.', 'Lower the learning rate.');
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const mixSeed = (seed: number, epoch: number, step: number) => mix(mix(mix(1, seed), epoch), step) >>> 1;
