import { jit, type numpy as np, valueAndGrad } from '@jax-js/jax';
import { range } from 'd3-array';
import type { Job } from '../../job.ts';
import { paddedArray, valuesOf } from '../../training/arrays.ts';
import { randomBatches } from '../../training/batches.ts';
import { crossEntropy, type Targets, targetMaker } from '../../training/cross-entropy.ts';
import { filled, uniform } from '../../training/initial.ts';
import { optimise, type Task } from '../../training/loop.ts';
import type { Arrays } from '../../training/optimiser.ts';
import { READS_CODE } from '../../training/reading.ts';
import type { Examples, Trainer, TrainingData } from '../../training/trainer.ts';
import { logits, SHAPES } from './network.ts';
import { CLASSES, Similarities } from './similarities.ts';

const loss = (parameters: Arrays, inputs: np.Array, targets: Targets) =>
  crossEntropy(logits(parameters, inputs), targets);
const [lossOnly, lossAndGradients] = [jit(loss), jit(valueAndGrad(loss))];

export async function cclearnerTask(data: TrainingData, batchSize: number, job: Job): Promise<Task<number[]>> {
  const similarities = await Similarities.of(data.subjects, job);
  const feeder = (examples: Examples, length: number) => {
    const all = similarities.listed(examples);
    const targets = targetMaker(examples);
    return (batch: readonly number[]) => {
      const inputs = new Float32Array(batch.length * CLASSES);
      for (const [at, pair] of batch.entries())
        inputs.set(all.subarray(pair * CLASSES, (pair + 1) * CLASSES), at * CLASSES);
      return [paddedArray(inputs, [length, CLASSES]), targets(batch, length)] as const;
    };
  };
  const heldOut = range(data.validation.a.length);
  const [training, validation] = [feeder(data.training, batchSize), feeder(data.validation, heldOut.length)];
  // An epoch has few steps, so a last batch of a few pairs would shake the weights just before they are judged.
  const count = data.training.a.length;
  const evenSize = Math.ceil(count / Math.ceil(count / batchSize));
  return {
    initial: (random) => ({
      first: uniform(SHAPES.first, random),
      firstBias: filled(SHAPES.firstBias),
      second: uniform(SHAPES.second, random),
      secondBias: filled(SHAPES.secondBias),
      output: uniform(SHAPES.output, random, 0.4),
      outputBias: filled(SHAPES.outputBias),
    }),
    optimiser: { method: 'adam' },
    batches: (random) => randomBatches(count, evenSize, random),
    gradients: (parameters, batch) => lossAndGradients(parameters, ...training(batch)),
    validationLoss: (parameters) => valuesOf(lossOnly(parameters, ...validation(heldOut)))[0],
  };
}

export const cclearnerTrainer: Trainer = {
  ...READS_CODE,
  async train(data, options, _context, run) {
    return { tensors: await optimise(await cclearnerTask(data, options.batchSize, run.job), options, run), config: {} };
  },
};
