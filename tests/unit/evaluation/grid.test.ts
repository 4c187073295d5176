import { expect, test } from 'vitest';
import { nodeServices } from '../../../src/cli/services.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { subjectsOf } from '../../../src/core/detectors/subjects.ts';
import { evaluate } from '../../../src/core/evaluation/evaluation.ts';
import { ALL_PAIRS } from '../../../src/core/evaluation/slices.ts';
import { createJob } from '../../../src/core/job.ts';
import { trainModel } from '../../../src/core/training/train.ts';
import { listedSet, rowsOf } from '../../support/trials.ts';

const QUESTION = { view: 'benchmarks', entrants: ['syntax', 'cclearner'], split: 'auto', seed: 1, epochs: 3 };

/** In the first the clones are the pairs that look most alike, and in the second the others. */
function benchmarks(onTrain, splitOf = (pair) => (pair < 40 ? 'train' : 'test')) {
  const setting = { settings: detectorSettingsSchema.parse({}), template: [], services: nodeServices() };
  return ['alike', 'unlike'].map((name) => {
    const isClone = (pair) => pair % 5 < 2 === (name === 'alike');
    const dataset = listedSet(
      Array.from({ length: 60 }, (_, pair) => [isClone(pair) ? 'equivalent' : 'similar', splitOf(pair)]),
    );
    const train = (request, job) => {
      onTrain(name);
      return trainModel(request, setting, { job });
    };
    return {
      name,
      dataset,
      analysis: new Analysis(subjectsOf(dataset, new Map()), setting),
      marks: [],
      outside: [],
      train,
    };
  });
}

test('a stopped grid goes on where it was, and carries each threshold over', async () => {
  const stop = new AbortController();
  const trained = [];
  const sets = benchmarks((name) => trained.push(name) === 2 && stop.abort());
  await expect(evaluate(sets, QUESTION, createJob(undefined, stop.signal))).rejects.toThrow(/abort/i);
  const job = createJob();
  const report = await (await evaluate(sets, QUESTION, job)).report(ALL_PAIRS, job);
  expect(trained).toEqual(['alike', 'unlike', 'unlike']);

  const cells = rowsOf(report, 'grid-cells');
  const [home, away] = cells.filter((cell) => cell.Detector === 'Syntax' && cell['Trained on'] === 'alike');
  expect(away['Carried threshold']).toBe(home['New threshold']);
  expect(home['MCC, carried']).toBeGreaterThan(0.3);
  expect([away['MCC, carried'], away['MCC, anew']]).toEqual([-home['MCC, carried'], 0]);
  expect(cells.filter(({ Detector }) => Detector === 'CCLearner').map((cell) => cell['Test fragments seen'])).toEqual([
    0, 0, 0, 0,
  ]);
  expect(rowsOf(report, 'vocabulary')).toEqual([{ First: 'alike', Second: 'unlike', Jaccard: 1 }]);
});

test('a detector that cannot be trained is shown as failed, and the others go on', async () => {
  const job = createJob();
  const sets = benchmarks(
    () => {},
    () => 'test',
  );
  const report = await (await evaluate(sets, QUESTION, job)).report(ALL_PAIRS, job);
  expect(report.warnings).toContainEqual(expect.stringContaining('failed. alike has no training pairs'));
  expect(rowsOf(report, 'grid-carried')[0]).toMatchObject({
    'CCLearner MCC': Number.NaN,
    'Syntax F1': expect.any(Number),
  });
});
