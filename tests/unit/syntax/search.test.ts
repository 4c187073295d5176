import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tile } from '../../../src/core/detectors/syntax/alignment.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';
import { bruteForce, compare, prepare, searched } from './scoring.ts';

const STATEMENTS = [
  'A = B + 1;',
  'if (A < B) A++;',
  'log("A", B);',
  'return A.size();',
  'A[B] = B[A] * 2;',
  'while (A.next()) B.A(0);',
  '// A',
];
const name = fc.constantFrom('a', 'b', 'c');
const statement = fc
  .tuple(fc.constantFrom(...STATEMENTS), name, name)
  .map(([text, a, b]) => text.replaceAll('A', a).replaceAll('B', b));
const subject = fc
  .array(statement, { minLength: 1, maxLength: 6 })
  .map((lines) => ({ code: lines.join('\n'), language: 'java' }));

function expectSamePairs(found, expected) {
  expect([...found.keys()].sort()).toEqual([...expected.keys()].sort());
  expect([...found].filter(([pair, score]) => Math.abs(score - expected.get(pair)) > 1e-6)).toEqual([]);
}

test('the search gives what brute force does, at any floor and from any first new subject', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(subject, { maxLength: 40, size: 'max' }),
      fc.constantFrom(0, 0.5, 0.7, 0.9),
      fc.nat(20),
      async (subjects, floor, firstNew) => {
        const scorer = await prepare(subjects);
        const expected = [...(await bruteForce(scorer, subjects.length, floor))].filter(
          ([pair]) => pair.split(',')[1] >= firstNew,
        );
        expectSamePairs(await searched(scorer, floor, firstNew), new Map(expected));
      },
    ),
    { seed: 1 },
  );
});

test.skipIf(!hasSharedData)('the pruned search misses nothing among real methods', async () => {
  const scorer = await prepare(sharedRows('bcb').fragments.slice(0, 800));
  const expected = await bruteForce(scorer, 800, 0.7);
  expect(expected.size).toBeGreaterThan(100);
  expectSamePairs(await searched(scorer, 0.7), expected);
});

test('tile, query and evidence agree, whatever the order and the rest of the set', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(subject, { minLength: 2, maxLength: 8 }), async (subjects) => {
      const scorer = await prepare(subjects);
      const last = subjects.length - 1;
      const { similarity } = await compare(subjects[last], subjects[0]);
      const cells = await scorer.tile(Uint32Array.of(0, last), Uint32Array.of(0, last));
      for (const score of [cells[1], cells[2], (await scorer.query(subjects[0]))[last]]) {
        if (Number.isNaN(similarity)) expect(score).toBeNaN();
        else expect(score).toBeCloseTo(similarity, 6);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('tiles are equal, never overlap, and leave no equal items over', () => {
  const list = fc.array(fc.nat(4), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(list, list, (a, b) => {
      const [restA, restB] = [[...a], [...b]];
      for (const run of tile(a, b, () => 0)) {
        expect(restA.splice(run.a, run.length, ...Array(run.length).fill('a'))).toEqual(
          restB.splice(run.b, run.length, ...Array(run.length).fill('b')),
        );
      }
      expect(restA.filter((item) => restB.includes(item))).toEqual([]);
    }),
    { seed: 1 },
  );
});
