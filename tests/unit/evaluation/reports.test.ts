import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../../src/core/evaluation/evaluation.ts';
import { listPairs } from '../../../src/core/evaluation/list-pairs.ts';
import { ALL_PAIRS } from '../../../src/core/evaluation/slices.ts';
import { splitPairs } from '../../../src/core/evaluation/splits.ts';
import { ablations } from '../../../src/core/evaluation/views/ablations.ts';
import { labelErrors } from '../../../src/core/evaluation/views/label-errors.ts';
import { confusionTable, oneDetector } from '../../../src/core/evaluation/views/one-detector.ts';
import { sideBySide } from '../../../src/core/evaluation/views/side-by-side.ts';
import { timeModel } from '../../../src/core/evaluation/views/time.ts';
import { createJob } from '../../../src/core/job.ts';
import { listedSet, rowsOf, trialOf } from '../../support/trials.ts';

const job = createJob();

test('each kind of non-clone gets its threshold from the training pairs and its figures from the others', () => {
  const trial = trialOf([
    ['equivalent', 'train', 0.875],
    ['similar', 'train', 0.625],
    ['unrelated', 'train', 0.125],
    ['equivalent', 'test', 0.95],
    ['equivalent', 'test', 0.6],
    ['similar', 'test', 0.55],
    ['unrelated', 'test', -0.2],
  ]);
  expect(rowsOf(oneDetector(trial, ALL_PAIRS), 'by-kind')).toMatchObject([
    { Pairs: 'All pairs', Threshold: 0.75, Accuracy: 0.75 },
    { Pairs: 'Clones against similar', Threshold: 0.75, recall_E: 0.5, recall_I: 1, 'Best on test: accuracy': 1 },
    { Pairs: 'Clones against unrelated', Threshold: 0.5, Accuracy: 1 },
    { Accuracy: 0.5, F1: 2 / 3, MCC: 0 },
  ]);
});

test('intervals from a handful of groups are said to hold for those alone', () => {
  const trial = trialOf(Array.from({ length: 10 }, (_, pair) => [pair % 2 ? 'equivalent' : 'similar', 'test', 0.5]));
  const methodWith = (groups) => {
    for (const [at, fragment] of trial.dataset.fragments.entries()) fragment.group = `${at % groups}`;
    return oneDetector(trial, ALL_PAIRS).method;
  };
  expect(methodWith(4)).toContain('only 4 groups');
  expect(methodWith(5)).not.toContain('groups');
});

test('an abstention is a mistake whatever the label, and is counted apart', () => {
  const report = oneDetector(
    trialOf([
      ['equivalent', 'none', 0.9],
      ['equivalent', 'none', Number.NaN],
      ['similar', 'none', 0.2],
      ['similar', 'none', Number.NaN],
    ]),
    ALL_PAIRS,
  );
  const expected = { Threshold: 0.5, recall_E: 0.5, recall_I: 0.5, 'No score': 2, 'Accuracy where scored': 1 };
  expect(rowsOf(report, 'by-kind')[0]).toMatchObject(expected);
  expect(report.warnings).toEqual(['syntax: No score for 2 of 4 test pairs, and each counts as a mistake.']);
});

test('a detector with no score at all stays in the table, with no figure', async () => {
  const rows = [
    ['equivalent', 'none', 0.9, Number.NaN],
    ['similar', 'none', 0.2, Number.NaN],
  ];
  const report = await sideBySide(trialOf(rows, ['syntax', 'explain']), ALL_PAIRS, job);
  expect(rowsOf(report, 'results')[1]).toMatchObject({ Detector: 'explain', Accuracy: Number.NaN, 'No score': 2 });
});

const score = fc.oneof({ weight: 9, arbitrary: fc.nat(10).map((tenths) => tenths / 10) }, fc.constant(Number.NaN));
const anyRows = fc
  .array(
    fc.tuple(
      fc.constantFrom('equivalent', 'T1', 'similar', 'unrelated'),
      fc.constantFrom('train', 'test'),
      score,
      score,
      score,
    ),
    { minLength: 20, maxLength: 50 },
  )
  .map((rows) => [['equivalent', 'test', 1, 1, 1], ['similar', 'test', 0, 0, 0], ...rows]);

test('every count, bar and region lists just as many pairs as it shows', async () => {
  const property = fc.asyncProperty(anyRows, fc.nat(4), fc.nat(10), async (rows, at, tenths) => {
    const trial = trialOf(rows, ['syntax', 'explain', 'behaviour']);
    const slice = trial.slices[at] ?? ALL_PAIRS;
    const figures = [
      ...oneDetector(trial, slice).figures,
      confusionTable(trial, slice, tenths / 10),
      ...(await sideBySide(trial, slice, job)).figures,
    ];
    const shown = figures.flatMap((figure) => {
      if (figure.kind === 'venn') return figure.regions;
      if (figure.kind === 'lines') return [];
      if (figure.kind !== 'table')
        return figure.series.flatMap(({ points }) => points.map(({ y, pairs }) => ({ count: y, pairs })));
      return figure.rows
        .flat()
        .flatMap(({ text, value, pairs }) => (pairs && /^\d+$/.test(text) ? { count: value, pairs } : []));
    });
    expect(shown.length).toBeGreaterThan(60);
    for (const { count, pairs } of shown) {
      expect((await listPairs(trial, JSON.parse(JSON.stringify(pairs)), job)).count).toBe(count);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 12 });
});

test('a score that falls with the difference in statements has rho -1, and the bars count rejections by it', async () => {
  const rows = Array.from({ length: 20 }, (_, pair) => [
    pair < 10 ? 'equivalent' : 'similar',
    'none',
    0.8 - (pair % 5) / 8,
    0,
  ]);
  const report = await sideBySide(trialOf(rows, ['syntax', 'explain']), ALL_PAIRS, job);
  expect(rowsOf(report, 'syntax-bias')[2]).toMatchObject({
    Pairs: 'similar',
    'rho, statements': -1,
    'rho, branches': -1,
  });
  const { series } = report.figures.find(({ id }) => id === 'rejected-by-statements');
  expect(series.map(({ points }) => points.map(({ y }) => y).join(''))).toEqual(['00000', '22200', '00022']);
});

test('ablations are set against the standard explanation, and repeated runs give a spread', () => {
  const ids = ['explain', 'explain:brief, small', 'explain:brief, small, run 2'];
  const trial = trialOf(
    [
      ['equivalent', 'none', 1, 1, 1],
      ['equivalent', 'none', 1, 0, 1],
      ['similar', 'none', 0, 0, 0],
      ['similar', 'none', 0, 0, 0],
    ],
    ids,
  );
  const report = ablations(trial, ALL_PAIRS);
  expect(rowsOf(report, 'significance').map((row) => row['Only second right'])).toEqual([1, 0]);
  expect(rowsOf(report, 'spread')).toMatchObject([
    { Variant: 'brief, small', Runs: 2, 'Mean accuracy': 0.875, 'Pairs that change sides': 0.25 },
  ]);
});

test('likely label errors are clones with a witness, copies called non-clones, and what all detectors contradict', async () => {
  const usual = Array.from({ length: 6 }, (_, pair) =>
    pair % 2 ? ['equivalent', 'none', 1, 0.9] : ['similar', 'none', 0.2, 0.3],
  );
  const rows = [
    ['equivalent', 'none', 0.6, 0.9],
    ['equivalent', 'none', 0.1, 0.1],
    ['similar', 'none', 0.2, 0.9],
    ['similar', 'none', 0.2, 0.3],
    ...usual,
  ];
  const trial = trialOf(rows, ['behaviour', 'syntax']);
  trial.dataset.fragments[5].code = `// A copy.\n${trial.dataset.fragments[4].code}`;
  for (const [at, indent] of ['  ', '    '].entries()) {
    const code = `def f(xs):\n  for x in xs:\n    print(x)\n${indent}return x\n`;
    Object.assign(trial.dataset.fragments[6 + at], { language: 'python', code });
  }
  const report = await labelErrors(trial, job);
  const listed = (id) => rowsOf(report, id).map(({ a }) => a);
  expect(['witnesses', 'copies', 'contradicted'].map(listed)).toEqual([['1a', '0a'], ['2a'], ['1a']]);
});

test('label errors are looked for in pairs that cross the split too', async () => {
  const dataset = listedSet(Array.from({ length: 120 }, (_, pair) => [pair % 2 ? 'equivalent' : 'similar', 'none']));
  // One chain, which every split must cut.
  dataset.pairs.b = dataset.pairs.a.map((first) => (first + 2) % 240);
  const question = { view: 'labels', entrants: [], split: 'fragment', seed: 1 };
  expect(splitPairs(dataset, [], question).crossing).toBeGreaterThan(0);
  const evaluation = await evaluate([{ name: 'linked', dataset, marks: [], outside: [] }], question, job);
  expect((await evaluation.report(ALL_PAIRS, job)).method).toMatch(/^All 120 labelled pairs/);
});

test("the time model gives the study's 10 hours and 3,900 days from the study's timings", () => {
  const [explain, embed, compare, direct] = [3.31, 0.0221, 57.2e-6, 6.74].map((seconds) => ({ seconds, count: 1 }));
  const report = timeModel(trialOf([]), { explain, embed, compare, direct, embeddedBy: '' });
  const [embedding, asking] = rowsOf(report, 'time-totals').map((row) => row['n = 10,000']);
  expect([Math.round(embedding / 3600), Math.round(asking / 86_400)]).toEqual([10, 3900]);
});
