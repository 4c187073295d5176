import { jit } from '@jax-js/jax';
import { range } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nodeEmbedding } from '../../../src/cli/embedding.ts';
import { CLASSIFYING } from '../../../src/core/detectors/codebert/trainer.ts';
import { cosineObjective, cosineTargets } from '../../../src/core/detectors/explain-tuned/loss.ts';
import { DEFAULT_MODEL } from '../../../src/core/embedding/default-model.ts';
import { createJob } from '../../../src/core/job.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { toArray, toArrays, toTensors, valuesOf } from '../../../src/core/training/arrays.ts';
import { targetMaker } from '../../../src/core/training/cross-entropy.ts';
import { mapValues } from '../../../src/core/training/tensors.ts';
import { openBase } from '../../../src/core/transformer/base.ts';
import { encode } from '../../../src/core/transformer/encoder.ts';
import { fineTuningTask } from '../../../src/core/transformer/fine-tune.ts';
import { frozenStates } from '../../../src/core/transformer/frozen.ts';
import { readLayers, storedLayers, withLayers } from '../../../src/core/transformer/graph.ts';
import { packArrays, pooledVectors } from '../../../src/core/transformer/pack-network.ts';
import { packExamples, SLOTS } from '../../../src/core/transformer/packing.ts';
import { DENSE, NORM, partName, topLayers } from '../../../src/core/transformer/parts.ts';
import { tinyModelFiles } from '../../support/tiny-transformer.ts';

const job = createJob();
const host = { ...nodeEmbedding, fastestPrecision: async () => 'float32' };
const tinyFiles = mapValues(await tinyModelFiles(), (bytes) => new Blob([bytes]));
const tiny = await openBase('tiny', { modelFiles: async () => tinyFiles }, job);

const sequenceOf = (length, seed = length) => {
  const random = seededRandom(seed);
  return range(length).map(() => 1000 + Math.floor(random() * 9000));
};
const largestGap = (one, other) => Math.max(...one.map((value, at) => Math.abs(value - other[at])));

/** The mean of each sequence's last states: the top `count` layers run in jax-js, all sequences packed together. */
async function meansByJax(base, count, sequences, parameters = readLayers(base, topLayers(base, count))) {
  const layers = topLayers(base, count);
  const states = await (await frozenStates(base, layers[0], sequences, host, job))(sequences);
  const run = jit((arrays, pack) => pooledVectors(arrays, pack, base, layers)[0]);
  const means = [];
  for (const pack of packExamples(
    sequences.map((sequence) => [sequence]),
    range(sequences.length),
  )) {
    const vectors = valuesOf(run(toArrays(parameters), packArrays(pack, states, base.width, 'mean')));
    for (const [slot, { index }] of pack.examples.entries()) {
      means[index] = vectors.subarray(slot * base.width, (slot + 1) * base.width);
    }
  }
  return means;
}

/** The same from ONNX Runtime alone, for one sequence with no padding. */
async function meanByOnnx({ name, graph }, sequence) {
  const encoder = await host.encoder({ name, graph, pooling: 'mean', precision: 'float32' }, 1);
  const sum = await encoder.encode({ tokens: Int32Array.from(sequence), length: sequence.length });
  return sum.map((value) => value / sequence.length);
}

describe('the forward pass', () => {
  it('agrees with a case worked out on paper', () => {
    const identity = range(9).map((at) => (at % 4 === 0 ? 1 : 0));
    const tensor = (shape, values) => ({ shape, values: Float32Array.from(values) });
    const parts = (names, weight) =>
      Object.values(names).flatMap((part) => [
        [partName(0, `${part}.weight`), weight],
        [partName(0, `${part}.bias`), tensor([3], [0, 0, 0])],
      ]);
    const parameters = Object.fromEntries([
      ...parts(DENSE, tensor([3, 3], identity)),
      ...parts(NORM, tensor([3], [1, 1, 1])),
    ]);
    const input = toArray(Float32Array.of(1, 0, 0, 0, 1, 0), [2, 3]);
    const owners = toArray(Int32Array.of(0, 0), [1, 2]);
    const states = valuesOf(encode(toArrays(parameters), input, owners, { heads: 1, width: 3, epsilon: 0 }, [0]));

    // The first token's affinities are 1/√3 and 0, so it takes 0.640457 of itself and 0.359543 of the other.
    // (1.640457, 0.359543, 0) is normed to (1.38314, -0.43623, -0.94691). With its GELU added that is
    // (2.65104, -0.58077, -1.10963), which is normed again.
    const [x, y, z] = [1.40223, -0.54203, -0.8602];
    expect(largestGap(states, [x, y, z, y, x, z])).toBeLessThan(1e-4);
  });

  it.each([1, 3])('agrees with ONNX Runtime with %i layers in jax-js, however sequences are packed', async (count) => {
    const sequences = [3, 200, 40, 41, 1, 128, 17, 300].map((length) => sequenceOf(length));
    const means = await meansByJax(tiny, count, sequences);
    for (const [at, sequence] of sequences.entries()) {
      expect(largestGap(means[at], await meanByOnnx(tiny, sequence))).toBeLessThan(1e-4);
    }
  });

  it('reads the real 8-bit embedder, and trained layers act in its graph as they did in training', async () => {
    const base = await openBase(DEFAULT_MODEL.name, nodeEmbedding, job);
    const sequence = sequenceOf(30);
    const untouched = await meanByOnnx(base, sequence);
    expect(largestGap((await meansByJax(base, 1, [sequence]))[0], untouched)).toBeLessThan(1e-4);

    const random = seededRandom(1);
    const trained = mapValues(readLayers(base, [5]), ({ shape, values }) => ({
      shape,
      values: values.map((value) => value + 0.1 * (random() - 0.5)),
    }));
    const patched = await meanByOnnx(
      { ...withLayers(base, storedLayers(trained, [5]), [5]), name: 'patched' },
      sequence,
    );
    expect(largestGap(patched, untouched)).toBeGreaterThan(0.2);
    expect(largestGap(patched, (await meansByJax(base, 1, [sequence], trained))[0])).toBeLessThan(0.02);
  });

  it('gives the same frozen states where memory has no room to keep them', async () => {
    const sequences = [5, 9, 9].map((length, seed) => sequenceOf(length, seed));
    const [kept, remade] = [1e6, 200].map(async (bytes) =>
      (await frozenStates(tiny, 2, sequences, host, job, bytes))(sequences),
    );
    expect(await remade).toEqual(await kept);
  });
});

describe('gradients', () => {
  const count = SLOTS + 3;
  const examples = {
    label: Int8Array.from(range(count), (at) => at % 2),
    type: new Uint16Array(count),
    typeNames: ['similar'],
  };
  const cases = [
    ['the cosine loss', cosineObjective('mean'), 2, cosineTargets(examples)],
    ['the classifier', CLASSIFYING, 1, targetMaker(examples)],
  ];

  it.each(cases)('of %s agree with finite differences, summed over two packs', async (_, objective, sides, targets) => {
    const sequences = range(count).map((at) => range(sides).map((side) => sequenceOf(2 + (at % 4), 2 * at + side)));
    const data = { sequences, targets };
    const plan = { base: tiny, layers: [1, 2], objective, training: data, validation: data, batchSize: count };
    const task = await fineTuningTask(plan, host, job);
    const random = seededRandom(1);
    // A fresh head is too faint for differences in single precision.
    const start = mapValues(await task.initial(random), ({ shape, values }, name) => ({
      shape,
      values: name.startsWith('encoder') ? values : values.map(() => 2 * random() - 1),
    }));
    const [loss, arrays] = await task.gradients(toArrays(start), range(count), random);
    expect(valuesOf(loss)[0]).toBeCloseTo(await task.validationLoss(toArrays(start)), 6);

    const STEP = 0.01;
    for (const [name, { values: gradient }] of Object.entries(toTensors(arrays))) {
      const slope = Math.hypot(...gradient);
      // A bias on the keys adds the same to all of a token's affinities.
      if (name.endsWith('key.bias')) {
        expect(slope).toBeLessThan(1e-5);
        continue;
      }
      const lossAt = (step) => {
        const values = start[name].values.map((value, at) => value + (step * gradient[at]) / slope);
        return task.validationLoss(toArrays({ ...start, [name]: { ...start[name], values } }));
      };
      const measured = ((await lossAt(STEP)) - (await lossAt(-STEP))) / (2 * STEP);
      expect(Math.abs(measured - slope), name).toBeLessThan(0.01 * slope + 2e-5);
    }
  });
});

it('packs every example once, within rows and with no overlap', () => {
  const lengths = fc.array(fc.array(fc.integer({ min: 1, max: 512 }), { minLength: 1, maxLength: 2 }), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(lengths, (given) => {
      const packs = packExamples(
        given.map((example) => example.map((length) => range(length))),
        range(given.length),
      );
      expect(packs.flatMap(({ examples }) => examples.map(({ index }) => index)).sort((a, b) => a - b)).toEqual(
        range(given.length),
      );
      for (const { examples, rowLength, filled } of packs) {
        let end = 0;
        for (const { start, sequence } of examples.flatMap(({ placed }) => placed).sort((a, b) => a.start - b.start)) {
          expect(start).toBeGreaterThanOrEqual(end);
          expect((start % rowLength) + sequence.length).toBeLessThanOrEqual(rowLength);
          end = start + sequence.length;
        }
        expect(end).toBeLessThanOrEqual(filled.length * rowLength);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
