import { describe, expect, test, vi } from 'vitest';
import { Examiner } from '../../../src/core/detectors/behaviour/examiner.ts';
import { createJob } from '../../../src/core/job.ts';
import { examine, java, js, prepare, python } from './examine.ts';

const LENGTH = java('int f(String s) { return s.length(); }');

test('scores fall from no difference, through odd inputs, to nearly always', async () => {
  const ladder = [
    'int g(String t) { return t.toCharArray().length; }',
    'int g(String t) { if (t == null) throw new IllegalArgumentException(); return t.length(); }',
    'int g(String t) { return t.codePointCount(0, t.length()); }',
    'int g(String t) { return t == null ? 0 : t.length(); }',
    'int g(String t) { return t.trim().length(); }',
    'int g(String t) { return t.length() + 1; }',
  ];
  const results = [];
  for (const code of ladder) results.push(await examine(LENGTH, java(code)));
  expect(results.map(({ witness, onlyOn }) => [witness?.difference, witness?.input[0], onlyOn])).toEqual([
    [undefined, undefined, undefined],
    ['exception', 'null', 'null'],
    ['value', '"\\ud83d\\ude00"', 'extreme'],
    ['throwing', 'null', 'null'],
    ['value', '" "', undefined],
    ['value', '""', undefined],
  ]);
  const scores = results.map(({ score }) => score);
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
  expect([scores[0], scores.at(-1)]).toEqual([1, 0]);
});

test('the order of a pair changes neither score nor witness', async () => {
  const other = java('int g(String t) { return t.replace("ab", "").length(); }');
  const [forth, back] = [await examine(LENGTH, other), await examine(other, LENGTH)];
  expect([back.score, back.witness.input, back.witness.calls.toReversed()]).toEqual([
    forth.score,
    ['"ab"'],
    forth.witness.calls,
  ]);
});

test.each([
  ['arguments', 'int f(int[] a) { Arrays.sort(a); return a.length; }', 'int f(int[] a) { return a.length; }'],
  ['printed', 'void f(int n) { System.out.println(n); }', 'void f(int n) { System.out.print(n); }'],
  ['rounding', 'double f(byte n) { return n * 0.1; }', 'double f(byte n) { return n / 10.0; }'],
  ['stopping', 'int f(int n) { while (n == 3) {} return n; }', 'int f(int n) { return n; }'],
])('%s is a kind of difference, which can be left out', async (kind, a, b) => {
  expect((await examine(java(a), java(b))).witness.difference).toBe(kind);
  expect((await examine(java(a), java(b), { differenceKinds: ['value'] })).kind).toBe('alike');
});

test('coverage feedback gets past a chain of tests', async () => {
  const header =
    "boolean f(byte[] b) { return b.length > 3 && b[3] == 'x' && b[0] == 'Q' && b[2] == 77 && b[1] == 'k'; }";
  const { witness } = await examine(java(header), java('boolean f(byte[] b) { return b.length < 0; }'));
  expect(witness.input).toEqual(['[81, 107, 77, 120]']);
});

describe('running out of budget', () => {
  test('is no difference for a function that is only slow', async () => {
    const slow = java('long f(byte n) { return n < 2 ? n : f((byte) (n - 1)) + f((byte) (n - 2)); }');
    const quick = java(
      'long f(byte n) { if (n < 2) return n; long a = 0, b = 1; while (--n > 0) { b += a; a = b - a; } return b; }',
    );
    expect((await examine(slow, quick)).kind).toBe('alike');
    const recursive = js('const f = (n) => (n > 0 ? n + f(n - 1) : 0)');
    expect((await examine(recursive, js('const f = (n) => (n > 0 ? (n * (n + 1)) / 2 : 0)'))).kind).toBe('alike');
  });

  test('is no difference where the other side took more than a thousandth of the steps', async () => {
    const work = 'int sum = 0; for (int i = 0; i < 6000; i++) sum += i;';
    const hangs = java(`int f(boolean b) { ${work} while (b) {} return sum; }`);
    expect((await examine(hangs, java(`int f(boolean b) { ${work} return sum; }`))).kind).toBe('alike');
  });
});

test.each([
  [
    'both only throw',
    'int f(int n) { throw new Error(); }',
    'int f(int n) { return n / 0; }',
    'Both functions threw on every input',
  ],
  ['no input fits both', 'int f(int n) { return n; }', LENGTH.code, 'one takes (int), the other (String)'],
  ['one reads the clock', 'long f(int n) { return System.nanoTime(); }', 'long f(int n) { return n; }', 'nanoTime'],
])('abstains where %s', async (_, a, b, reason) => {
  expect(await examine(java(a), java(b))).toMatchObject({
    score: Number.NaN,
    kind: 'unknown',
    reason: expect.stringContaining(reason),
  });
});

describe('across languages', () => {
  const COUNT = java(
    'int count(List<String> words, char first) { int n = 0; for (String w : words) if (w.indexOf(first) == 0) n++; return n; }',
  );

  test('finds no difference between translations', async () => {
    const inPython = python('def count(words, first):\n    return sum(w.startswith(first) for w in words)');
    const inJavaScript = js('const count = (words, first) => words.filter((w) => w.startsWith(first)).length');
    for (const pair of [
      [COUNT, inPython],
      [inJavaScript, COUNT],
      [inPython, inJavaScript],
    ])
      expect((await examine(...pair)).kind).toBe('alike');
  });

  test('finds where an operator means something else', async () => {
    const { witness } = await examine(java('int f(int a) { return a % 3; }'), python('def f(a):\n    return a % 3'));
    expect([witness.input, witness.calls.map(({ ending }) => ending)]).toEqual([['-1'], ['returned -1', 'returned 2']]);
  });
});

describe('the search of all pairs', () => {
  async function search(subjects, firstNew = 0) {
    const found = new Map();
    const add = (a, b, score) => {
      expect(found.has(`${a},${b}`) || found.has(`${b},${a}`)).toBe(false);
      found.set(`${Math.min(a, b)},${Math.max(a, b)}`, score);
    };
    await (await prepare(subjects)).search(Uint32Array.from(subjects.keys()), firstNew, { add }, createJob());
    return found;
  }
  const alike = (found) => [...found].flatMap(([pair, score]) => (score > 0.94 ? pair : [])).sort();

  test('finds what is alike in any syntax, and checks it closely', async () => {
    const subjects = [
      java('int f(int[] a) { int s = 0; for (int x : a) s += x; return s; }'),
      java('int f(int[] a) { return a.length; }'),
      java('int f(int[] a) { return Arrays.stream(a).sum(); }'),
      java('int f(int[] a) { return a.length > 0 && a[0] == 4711 ? 0 : Arrays.stream(a).sum(); }'),
      java('int f(int[] a) { return a == null ? 0 : Arrays.stream(a).sum(); }'),
      java('boolean f(String s) { return s.isEmpty(); }'),
      js('const f = (text) => text === ""'),
    ];
    const found = await search(subjects);
    expect(alike(found)).toEqual(['0,2', '5,6']);
    expect(found.get('0,3')).toBeLessThan(0.5);
    expect(found.get('0,4')).toBeGreaterThan(0.5);
    expect(alike(await search(subjects, 5))).toEqual(['5,6']);
  });

  test('makes a bounded number of close checks for each function', async () => {
    const checks = vi.spyOn(Examiner.prototype, 'examine');
    const forms = (k) => [`return n * ${k};`, `return ${k} * n;`, `return n * ${k - 1} + n;`];
    const subjects = Array.from({ length: 40 }, (_, k) =>
      forms(k + 2).map((body) => java(`int f(int n) { ${body} }`)),
    ).flat();
    expect(alike(await search(subjects)).length).toBe(3 * 40);
    expect(checks.mock.calls.length).toBeLessThan(2 * subjects.length);
    checks.mockRestore();
  });
});
