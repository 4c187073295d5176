import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Split } from '../../../src/core/datasets/dataset.ts';
import { labelledPairs } from '../../../src/core/evaluation/labelled-pairs.ts';
import { fragmentsOn, splitPairs } from '../../../src/core/evaluation/splits.ts';
import { listedSet } from '../../support/trials.ts';

const TYPES = ['', 'equivalent'];

test('pairs drawn from groups are balanced, distinct and rightly labelled', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.constantFrom('x', 'y', 'z'), { nil: undefined })), (groups) => {
      const { a, b, label } = labelledPairs({ fragments: groups.map((group) => ({ group })) }, []);
      expect(2 * label.filter(Boolean).length).toBe(label.length);
      expect(new Set(Array.from(a, (_, at) => `${a[at]},${b[at]}`)).size).toBe(a.length);
      expect([...label]).toEqual(Array.from(a, (_, at) => Number(groups[a[at]] === groups[b[at]])));
      expect([...a, ...b].map((index) => groups[index])).not.toContain(undefined);
    }),
    { seed: 3 },
  );
});

test('marks overrule, fill in and add to the listed labels', () => {
  const pairs = { a: [0, 0, 1], b: [1, 2, 2], label: [1, -1, -1], split: [1, 2, 0], type: [1, 0, 0], typeNames: TYPES };
  const marks = [
    { a: 1, b: 0, clone: false },
    { a: 0, b: 2, clone: true },
    { a: 2, b: 3, clone: true },
  ];
  const labelled = labelledPairs({ fragments: [{}, {}, {}, {}], pairs }, marks);
  expect(['a', 'b', 'label', 'type'].map((column) => [...labelled[column]])).toEqual([
    [0, 0, 2],
    [1, 2, 3],
    [0, 1, 1],
    [0, 0, 0],
  ]);
});

const grouped = (groups) => ({ fragments: groups.map((group, at) => ({ code: `f${at}`, group: `${group}` })) });
const shared = (pairs, keyOf) => {
  const trained = new Set(fragmentsOn(pairs, Split.train, 100).map(keyOf));
  return fragmentsOn(pairs, Split.test, 100).filter((fragment) => trained.has(keyOf(fragment)));
};

test('a split by group shares no group, one by fragment no fragment, and each side is balanced', () => {
  const sizes = fc.array(fc.integer({ min: 6, max: 9 }), { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(sizes, fc.nat(1000), fc.constantFrom('group', 'fragment'), (counts, seed, split) => {
      const dataset = grouped(counts.flatMap((count, group) => Array(count).fill(group)));
      const pairs = splitPairs(dataset, [], { split, seed });
      expect(pairs.splitBy).toBe(split);
      expect(shared(pairs, (at) => (split === 'group' ? dataset.fragments[at].group : at))).toEqual([]);
      for (const side of [Split.train, Split.test]) {
        const labels = pairs.label.filter((_, pair) => pairs.split[pair] === side);
        expect(2 * labels.filter(Boolean).length).toBe(labels.length);
      }
      expect(splitPairs(dataset, [], { split, seed })).toEqual(pairs);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('listed pairs that cross the split are left out and counted, and copies of a function stay on one side', () => {
  const ends = Array.from({ length: 600 }, (_, at) => [at % 100, (at * 7 + 1 + Math.floor(at / 100)) % 100]);
  const dataset = listedSet(ends.map((_, at) => [at % 2 ? 'equivalent' : 'similar', 'none']));
  dataset.fragments = Array.from({ length: 100 }, (_, at) => ({ code: `f${at % 80}` }));
  [dataset.pairs.a, dataset.pairs.b] = [0, 1].map((end) => Uint32Array.from(ends, (pair) => pair[end]));
  const pairs = splitPairs(dataset, [], { split: 'fragment', seed: 1 });
  expect(shared(pairs, (at) => dataset.fragments[at].code)).toEqual([]);
  expect(pairs.crossing).toBeGreaterThan(0);
  expect(pairs.a.length + pairs.crossing).toBe(600);
  expect(splitPairs(dataset, [], { split: 'fragment', seed: 2 }).a).not.toEqual(pairs.a);
});

test.each([
  ['its own split', 40, (at) => (at < 20 ? 'train' : 'test'), 'given', 40],
  ['too few pairs to split', 40, () => 'none', 'none', 40],
  ['test pairs alone', 200, () => 'test', 'none', 200],
  ['pairs that share no fragment', 200, () => 'none', 'group', 200],
])('by default, a data set with %s loses no pair', (_, count, splitOf, splitBy, kept) => {
  const rows = Array.from({ length: count }, (_row, at) => [at % 2 ? 'equivalent' : 'similar', splitOf(at)]);
  const pairs = splitPairs(listedSet(rows), [], { split: 'auto', seed: 1 });
  expect([pairs.splitBy, pairs.a.length]).toEqual([splitBy, kept]);
});

test('submissions that are each paired with one original stay on its side', () => {
  const dataset = listedSet(Array.from({ length: 200 }, (_, at) => [at % 3 ? 'equivalent' : 'similar', 'none']));
  dataset.pairs.a = dataset.pairs.a.map((_, pair) => 2 * (pair % 4));
  expect(splitPairs(dataset, [], { split: 'auto', seed: 1 })).toMatchObject({ splitBy: 'group', crossing: 0 });
});

test('a sample keeps the share of each side and type', () => {
  const types = ['equivalent', 'equivalent', 'similar', 'unrelated'];
  const rows = Array.from({ length: 800 }, (_, at) => [types[at % 4], at < 600 ? 'train' : 'test']);
  const { type, split, available } = splitPairs(listedSet(rows), [], { split: 'auto', seed: 1, maxPairs: 80 });
  const count = (side, kind) => type.filter((own, pair) => split[pair] === side && own === kind).length;
  expect([available, count(Split.train, 1), count(Split.train, 2), count(Split.test, 3)]).toEqual([800, 30, 15, 5]);
});

test('a set of test pairs alone stays whole when a pair is marked', () => {
  const dataset = listedSet(Array.from({ length: 120 }, (_, pair) => [pair % 2 ? 'equivalent' : 'similar', 'test']));
  expect(splitPairs(dataset, [{ a: 0, b: 2, clone: true }], { split: 'auto', seed: 1 }).splitBy).toBe('none');
});
