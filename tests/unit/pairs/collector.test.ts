import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createJob } from '../../../src/core/job.ts';
import { surveyAllPairs } from '../../../src/core/pairs/all-pairs.ts';
import { PairCollector } from '../../../src/core/pairs/collector.ts';
import { NEIGHBOURS } from '../../../src/core/pairs/nearest-neighbours.ts';
import { rankByScore } from '../../../src/core/pairs/pair-buffer.ts';
import { binOf, reaches, TWIN_LIMIT } from '../../../src/core/pairs/survey.ts';

const seeded = { seed: 7, numRuns: 12 };
const points = fc.array(fc.tuple(fc.integer({ min: 0, max: 4 }), fc.nat(999)), { maxLength: 220, size: 'max' });
const closeness = ([clusterA, a], [clusterB, b]) =>
  Math.fround(1 - Math.abs(clusterA - clusterB) * 0.23 - Math.abs(a - b) / 5000);
const rows = ({ a, b, score }) => Array.from(a, (_, at) => [a[at], b[at], score[at]]);

function allPairs(items) {
  return items.flatMap((item, b) => items.slice(0, b).map((other, a) => [a, b, closeness(other, item)]));
}

/** Prim's algorithm on the full matrix. All maximum spanning trees have the same sorted weights. */
function treeWeights(items) {
  const link = new Map(items.slice(1).map((item, at) => [at + 1, closeness(items[0], item)]));
  const weights = [];
  while (link.size > 0) {
    const [next, weight] = [...link].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
    link.delete(next);
    weights.push(weight);
    for (const [other, known] of link) link.set(other, Math.max(known, closeness(items[next], items[other])));
  }
  return weights.sort((x, y) => y - x);
}

describe('PairCollector', () => {
  test('keeps what brute force keeps, in one go or after fragments are appended', () => {
    fc.assert(
      fc.property(points, fc.nat(220), (items, split) => {
        const pairs = allPairs(items);
        const firstNew = Math.min(split, items.length);
        const before = new PairCollector(firstNew, undefined, 200);
        for (const [a, b, score] of pairs) if (b < firstNew) before.add(a, b, score);
        const collector = new PairCollector(items.length, before.finish(), 200);
        for (const [a, b, score] of pairs) if (b >= firstNew) collector.add(b, a, score);
        const result = collector.finish();

        const listed = rows(result.pairs);
        const names = new Set(listed.map(String));
        expect(names.size).toBe(listed.length);
        expect(pairs.filter((pair) => reaches(pair[2], result.listedFrom) && !names.has(String(pair)))).toEqual([]);
        expect([...result.pairs.score]).toEqual([...result.pairs.score].sort((x, y) => y - x));
        expect([...result.forest.score]).toEqual(treeWeights(items));
        expect(result.histogram.reduce((sum, count) => sum + count, 0)).toBe(pairs.length);
        const bestOf = (list, item) =>
          list
            .filter(([a, b]) => a === item || b === item)
            .map((pair) => pair[2])
            .sort((x, y) => y - x)
            .slice(0, NEIGHBOURS);
        for (let item = 0; item < items.length; item += 17) expect(bestOf(listed, item)).toEqual(bestOf(pairs, item));
      }),
      seeded,
    );
  });

  test('leaves an abstention out', () => {
    const collector = new PairCollector(2);
    collector.add(0, 1, Number.NaN);
    const { pairs, histogram } = collector.finish();
    expect([pairs.a.length, histogram[0]]).toEqual([0, 0]);
  });
});

test('thousands of copies give rows in proportion to their number', async () => {
  const scorer = {
    abstention: (subject) => (subject === 3 ? 'It is empty.' : undefined),
    twinKey: () => 'same',
    async search(subjects, _firstNew, sink) {
      for (const [at, a] of subjects.entries()) for (const b of subjects.subarray(0, at)) sink.add(a, b, 1);
      return 0;
    },
  };
  const survey = await surveyAllPairs(scorer, 5001, createJob());
  expect(survey.pairs.a.length).toBe((TWIN_LIMIT * (TWIN_LIMIT - 1)) / 2 + 5000 - TWIN_LIMIT);
  expect(survey.forest.a.length).toBe(4999);
  expect([...survey.abstaining]).toEqual([3]);
});

test('ranking puts negative scores after positive ones, and abstentions last', () => {
  expect([...rankByScore(Float32Array.of(0.2, Number.NaN, -0.5, 1, -0.1, 0.2))]).toEqual([3, 0, 5, 4, 2, 1]);
});

test('a score in single precision reaches its own threshold and bin', () => {
  for (let bin = 0; bin <= 1000; bin++) {
    const score = Math.fround(bin / 1000);
    expect([binOf(score), reaches(score, bin / 1000), reaches(score, (bin + 1) / 1000)]).toEqual([bin, true, false]);
  }
});
