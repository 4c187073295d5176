import { join } from 'node:path';
import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { nodeServices } from '../../../src/cli/services.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { findBase } from '../../../src/core/detectors/codebert/base-name.ts';
import { cosineTargets } from '../../../src/core/detectors/explain-tuned/loss.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';
import { surveyAllPairs } from '../../../src/core/pairs/all-pairs.ts';
import { valuesOf } from '../../../src/core/training/arrays.ts';
import { openModel } from '../../../src/core/training/model.ts';
import { trainModel } from '../../../src/core/training/train.ts';
import { withModel } from '../../../src/core/training/weights.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-transformer.ts';

const job = createJob();

// Two functions are clones where they end in the same word, whatever they begin with.
const ENDINGS = ['sum', 'null'];
const BEGINNINGS = 'red green blue black white brown pink grey gold silver orange purple'.split(' ');
const subjects = BEGINNINGS.flatMap((beginning) =>
  ENDINGS.map((ending) => ({ code: `${beginning} ${ending}`, explanation: `${beginning} ${ending}` })),
);
const listed = range(subjects.length).flatMap((a) => [2, 3].map((step) => [a, (a + step) % subjects.length]));
const pairs = {
  a: Uint32Array.from(listed, ([a]) => a),
  b: Uint32Array.from(listed, ([, b]) => b),
  label: Int8Array.from(listed, ([a, b]) => (a % 2 === b % 2 ? 1 : 0)),
  split: new Uint8Array(listed.length),
  type: new Uint16Array(listed.length),
  typeNames: [''],
};
const pairOf = (a, b) => ({ a: Uint32Array.of(a), b: Uint32Array.of(b) });
const squaredError = (scores) =>
  scores.reduce((sum, score, at) => sum + (score - pairs.label[at]) ** 2, 0) / scores.length;

async function withTinyModel(options) {
  const base = await writeTinyModel(join(scratchFolder(), 'tiny'), options);
  const setting = {
    settings: detectorSettingsSchema.parse({ embeddingModel: base }),
    services: nodeServices(),
    template: [],
  };
  return {
    base,
    setting,
    train: (detector, given, data) =>
      trainModel(
        { detector, trainedOn: 'colours', subjects, pairs, options: { patience: 99, ...given }, ...data },
        setting,
        { job },
      ),
    scorer: (model, some = subjects) => withModel(new Analysis(some, setting), model).scorer(model.card.detector, job),
  };
}

describe('explain-tuned', () => {
  it("has the study's targets", () => {
    const examples = { label: [1, 0, 0, 0], type: [1, 1, 2, 0], typeNames: ['', 'Similar', 'unrelated'] };
    expect(valuesOf(cosineTargets(examples)(range(4), 4).labels)).toEqual(Float32Array.of(1, 0.3, 0, 0));
  });

  it.each([
    ['layers', /top layer was fine-tuned on colours/],
    ['linear', /^Quick mode/],
  ])('learns in mode %s, and scores a text the same alone, in company and as a query', async (mode, note) => {
    const { train, scorer, setting } = await withTinyModel();
    const model = await train('explain-tuned', { mode, layers: 1, epochs: 12, batchSize: 16, learningRate: 0.05 });
    const tuned = await scorer(model);
    const scores = await tuned.score(pairs, job);
    const untuned = await (await new Analysis(subjects, setting).scorer('explain', job)).score(pairs, job);
    expect(squaredError(scores)).toBeLessThan(squaredError(untuned) / 2);
    expect(tuned.notes.at(-1)).toMatch(note);

    // The model keeps its own embedder when the study's changes.
    const afresh = { ...setting, settings: detectorSettingsSchema.parse({}), services: nodeServices() };
    const alone = await withModel(new Analysis([subjects[0], subjects[2]], afresh), model).scorer('explain-tuned', job);
    expect((await alone.score(pairOf(0, 1), job))[0]).toBeCloseTo(scores[0], 5);
    expect((await tuned.query(subjects[0], job))[2]).toBeCloseTo(scores[0], 5);
  });

  it('says how many fragments training left out', async () => {
    const { train, scorer } = await withTinyModel();
    const partly = { subjects: subjects.with(0, { code: 'unexplained' }) };
    const { notes } = await scorer(await train('explain-tuned', { mode: 'linear', epochs: 1 }, partly));
    expect(notes.at(-1)).toContain('on colours (less 1 fragment with no explanation).');
  });

  it('names the cause where it cannot train', async () => {
    const { train } = await withTinyModel();
    await expect(train('explain-tuned', { layers: 4 })).rejects.toThrow('has only 3 layers');
    const unexplained = { subjects: subjects.map(({ code }) => ({ code })) };
    await expect(train('explain-tuned', {}, unexplained)).rejects.toThrow('24 fragments with no explanation');
    const alike = { subjects: subjects.map(({ code }, at) => ({ code, explanation: ENDINGS[at % 2] })) };
    await expect(train('explain-tuned', { mode: 'linear' }, alike)).rejects.toThrow('in different words');
    const wide = await withTinyModel({ config: { hidden_size: 2048 } });
    await expect(wide.train('explain-tuned')).rejects.toThrow('that WebAssembly has. Train at most 1.');
    const other = await withTinyModel({ config: { model_type: 'mpnet' } });
    await expect(other.train('explain-tuned')).rejects.toThrow('not a standard BERT or RoBERTa');
  });
});

describe('codebert', () => {
  it('abstains untrained, and touches no model', async () => {
    const setting = { settings: detectorSettingsSchema.parse({}), services: {}, template: [] };
    const scorer = await new Analysis(subjects, setting).scorer('codebert', job);
    expect(scorer.abstention(0)).toContain('Train it');
    expect([...(await scorer.score(pairOf(0, 1), job))]).toEqual([Number.NaN]);
  });

  it('scores as it was trained to, in either order and any company, and says what it cut', async () => {
    const { base, train, scorer, setting } = await withTinyModel();
    // Here a pair is a clone where both end in the second word, which so small a network can learn.
    const label = Int8Array.from(listed, ([a, b]) => (a % 2) & (b % 2));
    const options = { base, layers: 2, tokens: 16, epochs: 15, batchSize: 16, learningRate: 0.03 };
    const model = await train('codebert', options, { pairs: { ...pairs, label } });
    const names = Object.keys(openModel(model.bytes).tensors);
    expect(new Set(names.map((name) => /^encoder.layer.\d|^\w+/.exec(name)[0]))).toEqual(
      new Set(['encoder.layer.1', 'encoder.layer.2', 'hidden', 'output']),
    );
    const trained = await scorer(model);
    const scores = await trained.score(pairs, job);
    expect(scores.filter((score, at) => score > 0.5 === (label[at] === 1)).length).toBeGreaterThan(
      0.85 * scores.length,
    );

    setting.services = nodeServices();
    const long = { code: BEGINNINGS.join(' ') };
    const few = await scorer(model, [subjects[2], subjects[0], long, { code: '// nothing', language: 'java' }]);
    expect((await few.score(pairOf(0, 1), job))[0]).toBeCloseTo(scores[0], 5);
    expect(await few.evidence(0, 2, job)).toEqual([
      { read: 2, total: 2 },
      { read: 10, total: 12 },
    ]);
    expect([...(await few.score(pairOf(0, 3), job))]).toEqual([Number.NaN]);
    expect((await surveyAllPairs(few, 4, job)).exactFrom).not.toBeNull();
    expect((await surveyAllPairs(trained, subjects.length, job)).exactFrom).toBeNull();
  });

  it('refuses a base that is not the one it was trained on', async () => {
    const { base, train, scorer, setting } = await withTinyModel();
    const model = await train('codebert', { base, layers: 2, epochs: 1 });
    await writeTinyModel(base, { seed: 2 });
    setting.services = nodeServices();
    await expect((await scorer(model)).score(pairOf(0, 1), job)).rejects.toThrow('not the model that these weights');
  });

  it('finds a stored base by its id or its folder, and no model of another use', () => {
    const stored = [
      { name: 'me/coder@1', use: 'embedding' },
      { name: 'you/Coder@2', use: 'code' },
      { name: 'them/coder@3', use: 'code' },
    ];
    expect(findBase('them/coder', stored)).toBe(stored[2]);
    expect(findBase('C:\\models\\coder\\', stored)).toBe(stored[1]);
    expect(findBase('me/other', stored)).toBeUndefined();
  });
});
