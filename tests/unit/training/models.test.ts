import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { cclearnerTraining } from '../../../src/core/detectors/cclearner/training.ts';
import { trainingData } from '../../../src/core/training/examples.ts';
import { openModel } from '../../../src/core/training/model.ts';
import { resolveOptions } from '../../../src/core/training/options.ts';
import { readTensors, writeTensors } from '../../../src/core/training/tensors.ts';
import { trainModel } from '../../../src/core/training/train.ts';
import { seenInTraining, withModel } from '../../../src/core/training/weights.ts';
import { studySettingsSchema } from '../../../src/storage/study-settings.ts';
import { asUpload, madeUpStudy } from '../../support/made-up-study.ts';
import { score } from '../../support/score-command.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { trainingSet } from '../../support/training-set.ts';
import { job, LEARNED, modelOf, scorerOf, setting } from './setting.ts';

const { subjects, pairs, files } = trainingSet(24);
const train = (detector, request = {}) =>
  trainModel({ detector, trainedOn: 'made up', subjects, pairs, ...request }, setting(), { job });

test.each(LEARNED)('%s learns, and records what it saw', async (detector) => {
  const model = await train(detector, { options: { epochs: detector === 'cclearner' ? 30 : 3, batchSize: 16 } });
  const { curve, threshold, ...card } = model.card;
  expect(card).toMatchObject({ trainedOn: 'made up', fragments: 36, clones: 15, nonClones: 15, heldOut: 6 });
  expect(curve.at(-1).loss).toBeLessThan(curve[1].loss);

  const analysis = withModel(new Analysis(subjects, setting()), model);
  const scores = await (await analysis.scorer(detector, job)).score(pairs, job);
  const right = scores.filter((value, at) => pairs.split[at] === 2 && value >= threshold === (pairs.label[at] === 1));
  expect(right.length).toBeGreaterThanOrEqual(9);
  const relaid = subjects.map(({ code }) => ({ code: code.replaceAll('\n', '\r\n\t') }));
  expect(await seenInTraining(detector, relaid, analysis)).toEqual(subjects.map((_, at) => (at >> 1) % 4 !== 3));
});

test('InferCode learns from code with no labels; the others say that they need some', async () => {
  const unlabelled = { pairs: { ...pairs, label: pairs.label.map(() => -1), split: pairs.split.map(() => 0) } };
  const { card } = await train('infercode', { ...unlabelled, options: { epochs: 1, batchSize: 16 } });
  expect(card).toMatchObject({ fragments: 48, heldOut: 0 });
  await expect(train('astnn', unlabelled)).rejects.toThrow('at least two clones and two non-clones');
});

test.each(LEARNED)('%s counts no pair that it cannot read, and says what it left out', async (detector) => {
  const blanked = { subjects: subjects.map((subject, at) => (at % 5 ? subject : { ...subject, code: '// soon' })) };
  const { card } = await train(detector, { ...blanked, options: { epochs: 1, batchSize: 16 } });
  const readable = pairs.a.filter((a, at) => pairs.split[at] !== 2 && a % 5 && pairs.b[at] % 5);
  expect(card.clones + card.nonClones + card.heldOut).toBe(readable.length);
  expect(card.trainedOn).toMatch(/^made up \(less \d+ fragments with no code/);
  expect(card.accuracy).toBeDefined();
  const blank = { subjects: subjects.map((subject) => ({ ...subject, code: '// soon' })) };
  await expect(train(detector, blank)).rejects.toThrow(/with no code|that parse/);
});

test('each training pair is learned from or held out, and nothing of a test pair is', () => {
  const pair = fc.tuple(fc.nat(29), fc.nat(29), fc.integer({ min: -1, max: 1 }), fc.nat(2));
  fc.assert(
    fc.property(fc.array(pair, { maxLength: 80 }), fc.nat(), (rows, seed) => {
      const [a, b, label, split] = [Uint32Array, Uint32Array, Int8Array, Uint8Array].map((column, at) =>
        column.from(rows, (row) => row[at]),
      );
      const listed = { a, b, label, split, type: new Uint16Array(rows.length), typeNames: [''] };
      const data = trainingData(
        Array.from({ length: 30 }, (_, at) => at),
        listed,
        seed,
      );
      const rowsOf = (part) =>
        Array.from(part.a, (one, at) => [data.subjects[one], data.subjects[part.b[at]], part.label[at]]);
      const usable = rows.filter((row) => row[2] >= 0 && row[3] !== 2).map((row) => row.slice(0, 3));
      expect([...rowsOf(data.training), ...rowsOf(data.validation)].sort()).toEqual(usable.sort());
      expect(new Set(data.subjects)).toEqual(new Set(usable.flatMap((row) => row.slice(0, 2))));
      for (const wanted of [0, 1].filter((each) => usable.filter((row) => row[2] === each).length >= 2)) {
        for (const part of [data.training, data.validation]) expect(part.label).toContain(wanted);
      }
    }),
    { seed: 1 },
  );
});

test('tensors come back from their file as they were', () => {
  const tensor = fc
    .oneof(fc.float32Array(), fc.int32Array(), fc.int8Array())
    .map((values) => ({ shape: [values.length], values }));
  fc.assert(
    fc.property(
      fc.dictionary(fc.stringMatching(/^[a-zé./]+$/), tensor),
      fc.string({ unit: 'grapheme' }),
      (tensors, note) => {
        expect(readTensors(Buffer.from(writeTensors(tensors, note)))).toEqual({ tensors, note });
      },
    ),
    { seed: 1 },
  );
});

test('a file that is cut short, or no model, or of another network, is refused', async () => {
  const bytes = readFileSync('models/cclearner.safetensors');
  for (const bad of [
    bytes.subarray(0, 3),
    bytes.subarray(0, 100),
    bytes.subarray(0, -4),
    Buffer.from('a,b,label\n1,2,1'),
  ]) {
    expect(() => openModel(bad)).toThrow('not a Clonescope model');
  }
  await expect(scorerOf('cclearner', subjects, modelOf('cclearner', {}))).rejects.toThrow('does not fit');
});

test('options are checked', () => {
  expect(resolveOptions(cclearnerTraining, { epochs: '3' })).toMatchObject({ epochs: 3, seed: 1 });
  for (const epochs of ['', '2.5', 0, 'many'])
    expect(() => resolveOptions(cclearnerTraining, { epochs })).toThrow('whole number');
  expect(() => resolveOptions(cclearnerTraining, { epoch: 3 })).toThrow('no training option "epoch"');
});

test('--train scores with a new model, which --save-model keeps and --model loads', async () => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const file = join(scratchFolder(), 'own.safetensors');
  const run = (...more) => score(folder, '--detector', 'cclearner', ...more);
  const trained = await run('--train', folder, '--train-option', 'epochs=5', '--save-model', file);
  expect(trained.stderr).toMatch(/Epoch 5: loss.*\nTrained on .*15 clones.*\nThreshold/);
  const [loaded, shipped, mistaken] = await Promise.all([
    run('--model', file),
    run(),
    score(folder, '--detector', 'astnn', '--model', file),
  ]);
  expect(loaded.stdout).toBe(trained.stdout);
  expect(shipped.stdout).not.toBe(trained.stdout);
  expect(mistaken).toMatchObject({ code: 1, stderr: expect.stringContaining('is a model for cclearner') });
});

test('the command line scores a study file with the model that the study chose', async () => {
  const model = await train('cclearner', { options: { epochs: 1 } });
  const settings = studySettingsSchema.parse({
    detectors: { trainedModels: { cclearner: { id: model.id, threshold: 0.5 } } },
  });
  const { name, buffer } = await asUpload({ ...madeUpStudy(3), settings, weights: [{ ...model, name: 'Own' }] });
  const file = join(scratchFolder(), name);
  writeFileSync(file, buffer);
  expect(await score(file, '--detector', 'cclearner')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Trained on made up'),
  });
});
