import { tree } from '@jax-js/jax';
import { expect, test } from 'vitest';
import { astnnTask } from '../../../src/core/detectors/astnn/trainer.ts';
import { cclearnerTask } from '../../../src/core/detectors/cclearner/trainer.ts';
import { infercodeTask } from '../../../src/core/detectors/infercode/trainer.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { toArrays, toTensors, valuesOf } from '../../../src/core/training/arrays.ts';
import { trainingData } from '../../../src/core/training/examples.ts';
import { mapValues } from '../../../src/core/training/tensors.ts';
import { trainingSet } from '../../support/training-set.ts';
import { job } from './setting.ts';

const { subjects, pairs } = trainingSet(8);
const data = trainingData(subjects, pairs, 1);
const BATCH = [0, 1];

const TASKS = {
  cclearner: (batchSize) => cclearnerTask(data, batchSize, job),
  astnn: async (batchSize) => (await astnnTask(data, batchSize, job)).task,
  infercode: async (batchSize) => (await infercodeTask(subjects, { batchSize, seed: 1 }, job)).task,
};

/** Moved off the start, where zeros would hide some gradients. */
async function someWeights(task) {
  const random = seededRandom(2);
  return mapValues(await task.initial(random), ({ shape, values }) => ({
    shape,
    values: values.map((value) => value + 0.1 * (random() - 0.5)),
  }));
}

function evaluate(task, weights) {
  const [loss, arrays] = task.gradients(toArrays(weights), BATCH);
  const gradients = toTensors(arrays);
  tree.dispose(arrays);
  return { loss: valuesOf(loss)[0], gradients };
}

test.each(Object.keys(TASKS))("%s: each parameter's gradient agrees with finite differences", async (detector) => {
  const task = await TASKS[detector](4);
  const weights = await someWeights(task);
  const { gradients } = evaluate(task, weights);
  expect(Object.keys(gradients).sort()).toEqual(Object.keys(weights).sort());
  const random = seededRandom(4);
  for (const [name, { shape, values }] of Object.entries(weights)) {
    // Partly along the gradient, for a slope well above rounding, and partly at random, to find what it leaves out.
    const gradient = gradients[name].values;
    const norm = Math.sqrt(gradient.reduce((sum, value) => sum + value * value, 0));
    const direction = gradient.map((value) => value / norm + (2 * random() - 1) / Math.sqrt(values.length));
    const slope = direction.reduce((sum, value, at) => sum + value * gradient[at], 0);
    // InferCode has no kinks to step over, and a larger loss, whose rounding a longer step outweighs.
    const step = detector === 'infercode' ? 0.02 : 0.001;
    const [above, below] = [step, -step].map(
      (by) =>
        evaluate(task, { ...weights, [name]: { shape, values: values.map((value, at) => value + by * direction[at]) } })
          .loss,
    );
    expect(norm, name).toBeGreaterThan(1e-3);
    expect(Math.abs((above - below) / (2 * step) - slope), name).toBeLessThan(0.03 * norm + 3e-4);
  }
});

test.each(Object.keys(TASKS))('%s: padding a batch changes neither its loss nor its gradients', async (detector) => {
  const [tight, padded] = [await TASKS[detector](4), await TASKS[detector](7)];
  const weights = await someWeights(tight);
  const [one, other] = [evaluate(tight, weights), evaluate(padded, weights)];
  expect(other.loss).toBeCloseTo(one.loss, 5);
  for (const [name, { values }] of Object.entries(one.gradients)) {
    const gaps = values.map((value, at) => Math.abs(value - other.gradients[name].values[at]));
    expect(
      gaps.reduce((most, gap) => Math.max(most, gap)),
      name,
    ).toBeLessThan(1e-5);
  }
});

test("ASTNN's gradients stay finite where a huge statement saturates the gates", async () => {
  const huge = { language: 'java', code: `int[] f() { return new int[] {${'1, '.repeat(3000)}}; }` };
  const { task } = await astnnTask({ ...data, subjects: data.subjects.with(data.training.a[0], huge) }, 4, job);
  const { gradients } = evaluate(task, await someWeights(task));
  expect(Object.values(gradients).every(({ values }) => values.every(Number.isFinite))).toBe(true);
});
