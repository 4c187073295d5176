import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withFragmentTree } from '../../../src/core/code/parse.ts';
import { comparisonOf } from '../../../src/core/detectors/comparison.ts';
import { syntaxDetector } from '../../../src/core/detectors/syntax/detector.ts';
import { createJob } from '../../../src/core/job.ts';
import { SUM_ABOVE } from '../../../src/core/lessons/examples.ts';
import { TRANSFORM_LANGUAGES, TRANSFORMATION_IDS, TRANSFORMATIONS } from '../../../src/core/transform/catalogue.ts';
import { transform } from '../../../src/core/transform/transform.ts';
import { differences } from './differences.ts';
import { TRICKY } from './programs.ts';

const KEEPING = TRANSFORMATION_IDS.filter((id) => TRANSFORMATIONS[id].keepsBehaviour);

/** A transformation may find nothing to do. It may not fail in any other way. */
async function applyAll(ids, code, language, seed) {
  for (const [turn, id] of ids.entries()) {
    const result = await transform(id, code, language, seed + turn).catch((error) => {
      expect(error.message, `${id} on\n${code}`).toMatch(/^There is no /);
    });
    expect(result?.code).not.toBe(code);
    code = result?.code ?? code;
  }
  return code;
}

async function typeOf(a, b, language) {
  const pair = [a, b].map((code) => ({ code, language }));
  const scorer = await syntaxDetector.prepare(pair, { template: [] }, createJob());
  return (await comparisonOf(scorer, 0, 1, createJob())).cloneType;
}

describe.each(TRANSFORM_LANGUAGES)('%s', (language) => {
  const programs = [SUM_ABOVE[language], ...TRICKY[language]];
  const runsOf = (ids, minLength) => [fc.array(fc.constantFrom(...ids), { minLength, maxLength: 8 }), fc.nat(1e6)];

  test('any run of transformations leaves code that parses', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...programs), ...runsOf(TRANSFORMATION_IDS, 1), async (code, ids, seed) => {
        const result = await applyAll(ids, code, language, seed);
        expect(await withFragmentTree(result, language, ({ rootNode }) => rootNode.hasError)).toBe(false);
      }),
      { seed: 1, numRuns: 80 },
    ));

  test.each(programs.map((code, at) => [at, code]))(
    'those that claim to keep behaviour do, on program %i',
    (at, code) =>
      fc.assert(
        fc.asyncProperty(...runsOf(KEEPING, 4), async (ids, seed) => {
          const result = await applyAll([...ids, 'while', 'while', 'while', 'rename'], code, language, seed);
          expect(await differences([code, result].map((each) => ({ code: each, language }))), result).toEqual([]);
        }),
        { seed: at, numRuns: 3, endOnFailure: true },
      ),
  );

  test.each(TRANSFORMATION_IDS)('%s makes the type of clone that it says', async (id) => {
    const { code } = await transform(id, SUM_ABOVE[language], language, 0);
    expect(await typeOf(SUM_ABOVE[language], code, language)).toContain(TRANSFORMATIONS[id].makes);
  });

  test('reformatting twice gives the first layout back', async () => {
    expect(await applyAll(['reformat', 'reformat'], SUM_ABOVE[language], language, 0)).toBe(SUM_ABOVE[language]);
  });
});

test('a counting loop becomes the while loop that a person would write', async () => {
  const { code } = await transform('while', 'def f(n):\n    for i in range(1, n):\n        print(i)', 'python', 0);
  expect(code).toBe('def f(n):\n    i = 1\n    while i < n:\n        print(i)\n        i += 1');
  const method = 'void f(int n) {\n  for (int i = 0; i < n; i++) {\n    g(i);\n  }\n}';
  expect((await transform('while', method, 'java', 0)).code).toBe(
    'void f(int n) {\n  int i = 0;\n  while (i < n) {\n    g(i);\n    i++;\n  }\n}',
  );
});

test('a method without its class is changed in place', async () => {
  const { code } = await transform('rename', 'area(width) {\n  return this.width * width;\n}', 'javascript', 0);
  expect(code).toMatch(/^area\((?!width)(\w+)\) \{\n {2}return this\.width \* \1;\n\}$/);
});

test('broken code is refused, with its line', async () => {
  await expect(transform('rename', 'def f(a):\n    b = 1\n    return a +* )', 'python', 0)).rejects.toThrow(
    'syntax error near line 3',
  );
});
