import { numpy as np, valueAndGrad } from '@jax-js/jax';
import { afterEach, expect, test, vi } from 'vitest';
import { createJob, isCancellation } from '../../../src/core/job.ts';
import { valuesOf } from '../../../src/core/training/arrays.ts';
import { optimise } from '../../../src/core/training/loop.ts';
import { mapValues } from '../../../src/core/training/tensors.ts';
import { job } from './setting.ts';

const OPTIONS = { epochs: 4, patience: 4, batchSize: 1, learningRate: 0.1, seed: 1 };
const distanceTo =
  (target) =>
  ({ place }) =>
    np.square(place.sub(target)).sum();

/** Pulls one number towards each batch's target. */
const pulling = (overrides = {}) => ({
  initial: () => ({ place: { shape: [1, 1], values: Float32Array.of(1) } }),
  optimiser: { method: 'adam' },
  batches: (random) => [1, 2, 3].map(() => 3 + random()),
  gradients: (parameters, target) => valueAndGrad(distanceTo(target))(parameters),
  validationLoss: (parameters) => valuesOf(distanceTo(3.5)(parameters))[0],
  ...overrides,
});

async function run(task, options = {}, more = {}) {
  let curve = [];
  const { place } = await optimise(
    task,
    { ...OPTIONS, ...options },
    { job, onCurve: (points) => (curve = [...points]), ...more },
  );
  return { place: place.values[0], curve };
}

afterEach(() => vi.restoreAllMocks());

test.each([
  { method: 'adam' },
  { method: 'adamax' },
  { method: 'adam', weightDecay: 0.5, clipNorm: 3, schedule: (done) => 1 - done },
])('$method follows its formulas', async (optimiser) => {
  const { method, weightDecay = 0, clipNorm = Infinity, schedule = () => 1 } = optimiser;
  const targets = [3, 0.5, 8];
  let [place, mean, scale] = [1, 0, 0];
  for (const [step, target] of targets.entries()) {
    const gradient = Math.max(-clipNorm, Math.min(clipNorm, 2 * (place - target)));
    const rate = 0.1 * schedule((step + 0.5) / 3);
    mean = 0.9 * mean + 0.1 * gradient;
    scale = method === 'adam' ? 0.999 * scale + 0.001 * gradient ** 2 : Math.max(0.999 * scale, Math.abs(gradient));
    const divisor = method === 'adam' ? Math.sqrt(scale / (1 - 0.999 ** (step + 1))) : scale;
    place -= rate * (weightDecay * place + mean / (1 - 0.9 ** (step + 1)) / divisor);
  }
  expect((await run(pulling({ optimiser, batches: () => targets }), { epochs: 1 })).place).toBeCloseTo(place, 5);
});

test('the seed decides the result', async () => {
  const [first, again, other] = [await run(pulling()), await run(pulling()), await run(pulling(), { seed: 2 })];
  expect(again).toEqual(first);
  expect(other.place).not.toBe(first.place);
});

test('it stops when patience runs out, and keeps the best epoch', async () => {
  // Training walks past the validation target by about 0.3 an epoch.
  const task = pulling({ validationLoss: (parameters) => valuesOf(distanceTo(1.6)(parameters))[0] });
  const { place, curve } = await run(task, { epochs: 50, patience: 2 });
  expect(curve.filter((point) => 'validationLoss' in point).map(({ epoch }) => epoch)).toEqual([0, 1, 2, 3, 4]);
  expect(place).toBe((await run(task, { epochs: 2 })).place);
  expect(place).toBeCloseTo(1.6, 1);
});

test('a run that goes on from any checkpoint ends as the unbroken one did', async () => {
  const checkpoints = [];
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const { gradients } = pulling();
  const slow = pulling({
    gradients(...given) {
      now += 2000;
      return gradients(...given);
    },
  });
  const whole = await run(slow, {}, { job: createJob(), saveCheckpoint: async (bytes) => checkpoints.push(bytes) });
  expect(checkpoints).toHaveLength(11);
  const near = (point) => mapValues(point, (value) => value && expect.closeTo(value, 4));
  for (const resumeFrom of checkpoints) {
    const { place, curve } = await run(pulling({ initial: undefined }), {}, { resumeFrom });
    expect(place).toBeCloseTo(whole.place, 6);
    expect(curve).toEqual(whole.curve.map(near));
  }
});

test('Cancel stops it', async () => {
  const controller = new AbortController();
  const stopping = { job: createJob(undefined, controller.signal), onCurve: () => controller.abort() };
  await expect(run(pulling(), {}, stopping)).rejects.toSatisfy(isCancellation);
});

test('a loss that is not finite gives no model', async () => {
  await expect(run(pulling({ batches: () => [Number.NaN] }))).rejects.toThrow('Lower the learning rate');
  await expect(run(pulling({ validationLoss: () => Number.NaN }))).rejects.toThrow('Lower the learning rate');
});
