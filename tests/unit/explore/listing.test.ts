import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../../src/core/explore/arrangement.ts';
import { completePairs } from '../../../src/core/explore/complete-pairs.ts';
import { listingOf } from '../../../src/core/explore/listing.ts';
import { decodeSelection, encodeSelection } from '../../../src/core/explore/selection.ts';
import { createJob } from '../../../src/core/job.ts';
import { surveyAllPairs } from '../../../src/core/pairs/all-pairs.ts';
import { anyRows, lineScorer, namesOf, studyOf } from './studies.ts';

const anyFilter = fc.record(
  {
    language: fc.constant('go'),
    minLines: fc.constant(2),
    ignoreSameFolder: fc.constant(true),
    path: fc.constant('X/'),
  },
  { requiredKeys: [] },
);

function expectedPairs(rows, filter, scoreOf, threshold) {
  const fits = ({ place, language, lines }) =>
    place >= 0 && language === (filter.language ?? language) && lines >= (filter.minLines ?? 0);
  const passes = (one, other) =>
    !(filter.ignoreSameFolder && one.folder === other.folder) &&
    (!filter.path || one.folder === 'x' || other.folder === 'x');
  return rows.flatMap((other, b) =>
    rows
      .slice(0, b)
      .flatMap((one, a) =>
        fits(one) && fits(other) && passes(one, other) && scoreOf(a, b) > threshold ? [[a, b]] : [],
      ),
  );
}

function componentsOf(pairs) {
  let components = [];
  for (const pair of pairs) {
    const touched = components.filter((members) => pair.some((fragment) => members.includes(fragment)));
    components = [
      ...components.filter((members) => !touched.includes(members)),
      [...new Set([...pair, ...touched.flat()])],
    ];
  }
  return components;
}

const sorted = (groups) => groups.map((members) => [...members].sort().join()).sort();

test('the list, the export and the clusters are those of brute force, under any filter and threshold', async () => {
  await fc.assert(
    fc.asyncProperty(anyRows, anyFilter, fc.constantFrom(0.52, 0.87, 0.97), async (rows, filter, threshold) => {
      fc.pre(new Set(rows.map(({ folder }) => folder)).size > 1);
      const { survey, sieve, scorer } = await studyOf(rows, filter);
      const expected = expectedPairs(rows, filter, scorer.scoreOf, threshold);
      const listing = listingOf(survey, sieve);
      expect(namesOf(listing.pairs, listing.countFrom(threshold)).sort()).toEqual(expected.map(String).sort());
      expect([...listing.pairs.score]).toEqual([...listing.pairs.score].sort((one, other) => other - one));
      expect(namesOf(await completePairs(survey, scorer, sieve, threshold, createJob())).sort()).toEqual(
        expected.map(String).sort(),
      );
      expect(sorted(listing.clustersAt(threshold).map(({ members }) => members))).toEqual(
        sorted(componentsOf(expected)),
      );
    }),
    { seed: 1 },
  );
});

test('of equal copies, the longest are listed first', async () => {
  const { survey, sieve } = await studyOf([1, 1, 9, 9].map((place) => ({ place, lines: place })));
  expect(namesOf(listingOf(survey, sieve).pairs, 2)).toEqual(['2,3', '0,1']);
});

test('folded copies stay one cluster where the filter refuses their first twin', async () => {
  const rows = Array.from({ length: 500 }, (_, at) => ({
    place: 3,
    folder: at < 400 ? 'x' : 'y',
    lines: at === 0 ? 1 : 2,
  }));
  for (const [filter, size] of [
    [{}, 500],
    [{ minLines: 2 }, 499],
  ]) {
    const { survey, sieve } = await studyOf(rows, filter);
    const listing = listingOf(survey, sieve);
    expect(listing.pairs.a.length).toBeLessThan(1000);
    expect(listing.clustersAt(1).map(({ members }) => members.length)).toEqual([size]);
  }
});

test('fragments that are added later cost only their own pairs', async () => {
  const places = [0, 3, 4, 9, 10, 11, 4, 20];
  const scorer = lineScorer(places);
  const earlier = await surveyAllPairs(lineScorer(places), 6, createJob());
  const later = await surveyAllPairs(scorer, 8, createJob(), earlier);
  expect(scorer.computed).toBe(6 + 7);
  const atOnce = await surveyAllPairs(scorer, 8, createJob());
  expect(namesOf(later.pairs).sort()).toEqual(namesOf(atOnce.pairs).sort());
  expect(later.histogram).toEqual(atOnce.histogram);
});

test('the matrix is ordered by cluster, by path in natural order, or by label', async () => {
  const { catalogue, survey, sieve } = await studyOf([
    { place: 0, folder: 'week10', group: 'b' },
    { place: 20, folder: 'week2', group: 'a' },
    { place: 1, folder: 'week2', group: 'b' },
    { place: 18, folder: 'week10', group: 'a' },
  ]);
  const by = (ordering) => arrange(catalogue, listingOf(survey, sieve).linkage, ordering, () => true);
  expect(by('cluster').order.join('')).toMatch(/^(02|20)(13|31)$|^(13|31)(02|20)$/);
  expect(by('path').order.join('')).toBe('1203');
  expect([...by('label').names]).toEqual([
    [0, 'a'],
    [2, 'b'],
  ]);
});

test('a selection survives its address', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(50_000)), (fragments) => {
      const text = encodeSelection(fragments);
      expect(encodeURIComponent(text)).toBe(text);
      expect(decodeSelection(text, 50_001)).toEqual(fragments.toSorted((one, other) => one - other));
    }),
    { seed: 1, numRuns: 30 },
  );
});
