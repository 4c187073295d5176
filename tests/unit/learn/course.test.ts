import { describe, expect, test } from 'vitest';
import { nodeServices } from '../../../src/cli/services.ts';
import { Label, Split } from '../../../src/core/datasets/dataset.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { comparisonOf } from '../../../src/core/detectors/comparison.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';
import { COURSE, stepsIn } from '../../../src/core/lessons/course.ts';
import { crossTest, trainingRequest } from '../../../src/core/lessons/cross-test.ts';
import { SET_IDS } from '../../../src/core/lessons/set-names.ts';
import { pairSet } from '../../../src/core/lessons/sets.ts';
import { trainModel } from '../../../src/core/training/train.ts';
import { TRANSFORM_LANGUAGES } from '../../../src/core/transform/catalogue.ts';
import { sandbox } from '../behaviour/examine.ts';
import { differences } from './differences.ts';

const setting = { settings: detectorSettingsSchema.parse({}), template: [], services: { ...nodeServices(), sandbox } };
const job = createJob();

const compare = async (pair, detector) =>
  comparisonOf(await new Analysis(pair, setting).scorer(detector, job), 0, 1, job);

// What the lessons tell students must be what the detectors find.
describe.each(TRANSFORM_LANGUAGES)('in %s', (language) => {
  const stepsOf = (id) =>
    stepsIn(
      COURSE.find((chapter) => chapter.id === id),
      language,
    );

  test('each example is of its type', async () => {
    const examples = [
      { ...stepsOf('t2')[1], answer: 'T2' },
      { ...stepsOf('t3')[1], answer: 'T3' },
      ...stepsOf('t4').map((step) => ({ ...step, answer: 'T4' })),
      ...stepsOf('quiz'),
    ];
    for (const { pair, answer } of examples) {
      const { cloneType = 'none' } = await compare(pair, 'syntax');
      expect.soft(cloneType, pair[1].code).toMatch(['T4', 'none'].includes(answer) ? /none|MT3/ : answer);
    }
  });

  test('type-4 pairs do the same', async () => {
    const steps = [...stepsOf('t4'), ...stepsOf('quiz').filter(({ answer }) => answer === 'T4')];
    for (const { pair } of steps) expect(await differences(pair)).toEqual([]);
  });

  test('running exposes two look-alikes, and clears the third', async () => {
    const [first, second, harmless] = stepsOf('look-alikes');
    for (const { pair } of [first, second])
      expect((await compare(pair, 'behaviour')).evidence?.result.kind).toBe('differ');
    expect(await differences(harmless.pair)).toEqual([]);
  });
});

test.each(SET_IDS)('%s is balanced, and tests on no method that it trains on', async (id) => {
  const { subjects, pairs } = await pairSet(id);
  const codesIn = (split) =>
    [...pairs.a.keys()].flatMap((at) =>
      pairs.split[at] === split ? [subjects[pairs.a[at]].code, subjects[pairs.b[at]].code] : [],
    );
  expect(new Set(subjects.map(({ code }) => code)).size).toBe(subjects.length);
  expect(codesIn(Split.test).filter((code) => codesIn(Split.train).includes(code))).toEqual([]);
  expect(2 * pairs.label.filter((label) => label === Label.clone).length).toBe(pairs.label.length);
});

test.each(SET_IDS)('CCLearner trained on %s does well there, and badly on the other set', async (id) => {
  const marks = await crossTest(await trainModel(await trainingRequest(id, 1), setting, { job }), setting, job);
  for (const [tested, { pairs, missed, falseAlarms }] of Object.entries(marks)) {
    const accuracy = 1 - (missed + falseAlarms) / pairs;
    if (tested === id) expect(accuracy).toBeGreaterThan(0.85);
    else expect(accuracy).toBeLessThan(0.7);
  }
});
