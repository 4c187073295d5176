import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/core/csv.ts';
import { Split } from '../../../src/core/datasets/dataset.ts';
import { bestThreshold, curvesByKind, ratesAt, strictAccuracyAt } from '../../../src/core/evaluation/curves.ts';
import { labelledPairs } from '../../../src/core/evaluation/labelled-pairs.ts';
import { everyPair } from '../../../src/core/pairs/every-pair.ts';

const TYPES = ['', 'equivalent', 'similar', 'unrelated'];

/** Rows are [type, split, score]. */
function curvesOf(rows) {
  const pairs = {
    label: Int8Array.from(rows, ([type]) => (type === 'equivalent' ? 1 : 0)),
    type: Uint16Array.from(rows, ([type]) => TYPES.indexOf(type)),
    split: Uint8Array.from(rows, ([, split]) => Split[split]),
    typeNames: TYPES,
  };
  return curvesByKind(
    pairs,
    Float32Array.from(rows, ([, , score]) => score),
  );
}

test('each kind of negative gets its threshold from the training pairs and its figures from the others', () => {
  const [similar, unrelated] = curvesOf([
    ['equivalent', 'train', 0.9],
    ['similar', 'train', 0.7],
    ['unrelated', 'train', 0.1],
    ['equivalent', 'test', 0.95],
    ['equivalent', 'test', 0.6],
    ['similar', 'test', 0.5],
    ['unrelated', 'test', -0.2],
  ]);
  expect([similar.kind, similar.trainThreshold, unrelated.trainThreshold]).toEqual(['similar', 0.801, 0.501]);
  expect(ratesAt(similar.reported, 0.801)).toEqual({ recallE: 0.5, recallI: 1, accuracy: 0.75 });
  expect(ratesAt(similar.reported, bestThreshold(similar.reported)).accuracy).toBe(1);
});

test('an abstention is counted apart, never as a score', () => {
  const [{ reported, trainThreshold }] = curvesOf([
    ['equivalent', 'none', 0.9],
    ['similar', 'none', 0.2],
    ['similar', 'none', Number.NaN],
  ]);
  expect([reported.nonClones.scored, reported.nonClones.abstained, trainThreshold]).toEqual([1, 1, undefined]);
  expect([ratesAt(reported, 0.5).accuracy, strictAccuracyAt(reported, 0.5)]).toEqual([1, 0.75]);
});

test('rates equal a direct count, ties included', () => {
  const scores = fc.array(fc.nat(20), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, fc.nat(20), (clones, others, threshold) => {
      const [{ reported }] = curvesOf([
        ...clones.map((score) => ['equivalent', 'none', score / 20]),
        ...others.map((score) => ['similar', 'none', score / 20]),
      ]);
      const { recallE, recallI } = ratesAt(reported, threshold / 20);
      expect(recallE).toBeCloseTo(clones.filter((score) => score >= threshold).length / clones.length);
      expect(recallI).toBeCloseTo(others.filter((score) => score < threshold).length / others.length);
    }),
    { seed: 3 },
  );
});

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

test('every pair comes once, across batches', () => {
  const pairs = [...everyPair(4, 4)].flatMap(({ a, b }) => Array.from(a, (_, at) => `${a[at]}${b[at]}`));
  expect(pairs).toEqual(['01', '02', '03', '12', '13', '23']);
  expect([...everyPair(1, 4)]).toEqual([]);
});

test('CSV disarms formulas and leaves numbers alone', () => {
  expect(toCsv([['=1+1', '@x\ny', ' +cmd', '-5', -0.25, 'a,"b"']])).toBe(
    `"'=1+1","'@x\ny","' +cmd",-5,-0.25,"a,""b"""`,
  );
});
