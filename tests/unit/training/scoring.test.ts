import { describe, expect, test } from 'vitest';
import { stripComments } from '../../../src/core/code/comments.ts';
import { defaultThreshold } from '../../../src/core/detectors/registry.ts';
import { everyPair } from '../../../src/core/pairs/every-pair.ts';
import { trainingSet } from '../../support/training-set.ts';
import { FILES } from '../code/samples.ts';
import { java, job, LEARNED, pairsOf, scorerOf, setting } from './setting.ts';

describe.each(LEARNED)('%s with its shipped weights', (detector) => {
  const threshold = defaultThreshold(detector, setting().settings);

  test('a pair scores the same alone, in a batch, swapped, in a tile and in the search', async () => {
    const subjects = [...trainingSet(68).subjects, java(FILES.java), java(`void f() { ${'g(1);'.repeat(60)} }`)];
    const size = subjects.length;
    const scorer = await scorerOf(detector, subjects);
    const [pairs] = everyPair(size, Infinity);
    const listed = await scorer.score(pairs, job);
    const all = Uint32Array.from(subjects.keys());
    const tile = await scorer.tile(all, all);
    const found = new Float32Array(size * size).fill(Number.NaN);
    let count = 0;
    const addRow = (a, others, scores) => {
      count += others.length;
      for (const [at, b] of others.entries()) found[a * size + b] = found[b * size + a] = scores[at];
    };
    await scorer.search(all, 0, { addRow }, job);
    expect(count).toBe(listed.length);
    const gaps = listed.map((score, at) => {
      const [cell, mirrored] = [pairs.a[at] * size + pairs.b[at], pairs.b[at] * size + pairs.a[at]];
      return Math.max(...[tile[cell], tile[mirrored], found[cell]].map((other) => Math.abs(other - score)));
    });
    expect(Math.max(...gaps)).toBeLessThan(1e-5);

    for (const [a, b] of [
      [0, 1],
      [5, 90],
      [size - 2, 7],
      [size - 1, size - 2],
    ]) {
      const [alone] = await (await scorerOf(detector, [subjects[a], subjects[b]])).score(pairsOf([0, 1]), job);
      expect(alone).toBeCloseTo(tile[a * size + b], 4);
    }

    count = 0;
    await scorer.search(all, size - 2, { addRow }, job);
    expect(count).toBe(2 * size - 3);
  });

  test('in every language, a copy without its comments is a clone, and scores above other code', async () => {
    for (const [language, code] of Object.entries(FILES)) {
      const copy = { code: await stripComments(code, language), language };
      const scorer = await scorerOf(detector, [{ code, language }, copy, trainingSet(1).subjects[0]]);
      const [self, same, other] = await scorer.score(pairsOf([0, 0], [0, 1], [0, 2]), job);
      expect(same, language).toBeCloseTo(self, 4);
      expect(same, language).toBeGreaterThan(Math.max(threshold, other));
    }
  });

  test('it abstains on blank code, and scores broken and very deep code', async () => {
    const codes = ['// nothing', 'int f(int a) { if (a > ', `int f() { return ${'1 + '.repeat(20_000)}1; }`];
    const scorer = await scorerOf(detector, codes.map(java));
    expect(scorer.abstention(0)).toBe('It has no code but for comments.');
    const scores = await scorer.score(pairsOf([0, 1], [1, 2]), job);
    expect([...scores].map(Number.isNaN)).toEqual([true, false]);
    expect([...(await scorer.tile(Uint32Array.of(0, 1), Uint32Array.of(0, 2)))].map(Number.isNaN)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });
});

test('the tree detectors abstain where there is no grammar, and say which languages are new to them', async () => {
  const scorer = await scorerOf('astnn', [{ code: 'MOVE A TO B.' }, { code: FILES.ruby, language: 'ruby' }]);
  expect(scorer.abstention(0)).toBe('It is in no language that can be parsed.');
  expect(scorer.notes).toContain('It saw no Ruby in training.');
});

test("ASTNN's evidence points at the statement that was added", async () => {
  const lines = ['int f(int a) {', '  a++;', '  System.out.println(new Date().toString().trim());', '  return a;', '}'];
  const scorer = await scorerOf(
    'astnn',
    [lines.toSpliced(2, 1), lines].map((each) => java(each.join('\n'))),
  );
  const [shorter, longer] = await scorer.evidence(0, 1, job);
  expect(longer.indexOf(Math.max(...shorter, ...longer))).toBe(2);
});

test("InferCode's attention is shared out over the lines, and a query finds its own fragment", async () => {
  const { subjects } = trainingSet(2);
  const scorer = await scorerOf('infercode', subjects);
  const [shares] = await scorer.evidence(0, 1, job);
  expect(shares).toHaveLength(subjects[0].code.split('\n').length);
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 3);
  expect((await scorer.query(subjects[2], job)).indexOf(1)).toBe(2);
});
