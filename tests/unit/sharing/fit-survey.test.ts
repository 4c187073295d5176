import { expect, test } from 'vitest';
import { createJob } from '../../../src/core/job.ts';
import { PairCollector } from '../../../src/core/pairs/collector.ts';
import { reaches } from '../../../src/core/pairs/survey.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { fitSurvey } from '../../../src/core/report/fit-survey.ts';

test('a thinned survey keeps its counts and clusters, and every pair from where it says that it lists all', async () => {
  const size = 700;
  const [collector, random] = [new PairCollector(size), seededRandom(1)];
  for (let b = 0; b < size; b++) for (let a = 0; a < b; a++) collector.add(a, b, random());
  const whole = { size, exactFrom: 0, ...collector.finish() };
  const thinned = await fitSurvey(whole, undefined, createJob());
  const countIn = ({ pairs }) => pairs.score.filter((score) => reaches(score, thinned.listedFrom)).length;
  expect(thinned.listedFrom).toBeCloseTo(1 - 100_000 / whole.pairs.a.length, 2);
  expect(countIn(thinned)).toBe(countIn(whole));
  expect([thinned.histogram, thinned.forest.score]).toEqual([whole.histogram, whole.forest.score]);
});
