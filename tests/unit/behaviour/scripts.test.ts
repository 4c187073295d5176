import { describe, expect, test } from 'vitest';
import { QUICK } from '../../../src/core/behaviour/duel.ts';
import { show, showEnding } from '../../../src/core/behaviour/notation.ts';
import { loadProgram } from '../../../src/core/behaviour/runners.ts';
import { js, python, sandbox, ts } from './examine.ts';

const load = (subject, entry = undefined) => loadProgram(subject, sandbox, entry);
const list = (...items) => ({ kind: 'list', items });

async function endings(subject, ...inputs) {
  return (await (await load(subject)).run(inputs, QUICK)).map(showEnding);
}

/** The function that starts at a mark in a file, as import cuts it. */
function cutFrom(subject, first, last) {
  const start = subject.code.indexOf(first);
  const end = subject.code.indexOf(last, start) + last.length;
  return { ...subject, code: subject.code.slice(start, end), context: { text: subject.code, start, end } };
}

test.each([
  [
    python('def f(a: Optional[List[str]], b: dict[str, float], c: tuple[int, bool]): pass'),
    'list of string; map from string to float; (integer, boolean)',
  ],
  [python('def f(a: list):\n    return [x.upper() + "!!" for x in a if x.strip()]'), 'list of string'],
  [python('def f(a, b):\n    return sum(c in "aeiou" for c in a) * b'), 'string; integer'],
  [python('def f(a, b):\n    return [row[0] for row in a if max(row) > b / 2.5]'), 'list of list of integer; integer'],
  [python('def f(a):\n    return {v: k for k, v in a.items()}'), 'map from string to integer'],
  [python('def f(a):\n    low, high = a\n    return high - low'), '(integer, integer)'],
  [python('def g(t):\n    return t.split()\ndef f(a):\n    return len(g(a))'), 'string'],
  [python('def f(a):\n    return a\nprint(f([0.5]))'), 'list of float'],
  [js('const f = (a, b) => a.filter((x) => x.startsWith(b))'), 'list of string; string'],
  [js('function f(a) { return Math.floor(a) % 2 }'), 'float'],
  [js('function f(p) { return p.x * p.name.length }'), '{ x: integer, name: string }'],
  [
    js('/** @param {string[]} a\n@param {boolean} b */\nvar f = function (a, b) { return a }'),
    'list of string; boolean',
  ],
  [js('function f(a) { let m = Math.min(a); for (const x of a) if (x < m) m = x; return m }'), 'list of integer'],
  [
    ts('interface P { x: number; tags: string[] }\nexport function f(p: P[], m: Map<string, number>) { return 1 }'),
    'list of { x: integer, tags: list of string }; Map<string, integer>',
  ],
])('finds the types of $code', async (subject, expected) => {
  expect((await load(subject)).parameters.map(({ type }) => type.spelling).join('; ')).toBe(expected);
});

describe('the entry point', () => {
  const code = python(
    'def outer(n):\n    return inner(n) + 1\ndef inner(n):\n    return 0 if n < 1 else inner(n - 1)\ndef main():\n    print(outer(int(input())))\nmain()',
  );

  test('is the function that no other calls, whatever a main does', async () => {
    expect(await load(code)).toMatchObject({ entry: 'outer', entries: ['outer', 'inner', 'main'] });
  });

  test('can be picked', async () => {
    expect((await load(code, 'inner')).entry).toBe('inner');
  });

  test.each([
    python(
      'class Solution:\n    def __init__(self):\n        self.k = 2\n    def scale(self, n):\n        return n * self.k',
    ),
    python('    def scale(self, n):\n        return self.add(n, n)\n    def add(self, a, b):\n        return a + b'),
    python('lambda n: n * 2'),
    cutFrom(
      python(
        'import numpy\nn = int(input())\nK = []\nfor i in (1, 1):\n    K.append(i)\ndef scale(n):\n    return n * sum(K)\ndef last(x): pass\nprint(scale(n))',
      ),
      'def scale',
      'sum(K)',
    ),
    js('scale(n) { return this.add(n, n); }\nadd(a, b) { return a + b; }'),
    js('class S { static scale(n) { return n * 2 } }'),
    js('(n) => n * 2'),
    js('module.exports = function (n) { total = (typeof total === "undefined" ? 0 : total) + n * 2; return total }'),
    cutFrom(
      js('import x from "y";\nconst K = 2;\nexport const scale = (n) => n * K;\ndocument.title = scale(x);'),
      'const scale',
      'K;',
    ),
    ts('enum K { Two = 2 }\nexport default function (n: number): number { return (n as number) * K.Two; }'),
  ])('is found in $code', async (subject) => {
    expect(await endings(subject, [21n], [21n])).toEqual(['returned 42', 'returned 42']);
  });
});

test.each([
  python('def f(xs):\n    if xs:\n        print("first", xs.pop())\n    return xs[0]'),
  js('function f(xs) { if (xs.length) console.log("first", xs.pop()); return xs[0].valueOf() }'),
])('reports output, changes, errors and branches in $language', async (subject) => {
  const program = await load(subject);
  const [some, none] = await program.run([[list(1n, 2n)], [list()]], QUICK);
  expect([showEnding(some), some.printed, some.changedArguments.map(show)]).toEqual([
    'returned 1',
    'first 2\n',
    ['[1]'],
  ]);
  expect(none).toMatchObject({ ending: { kind: 'threw' }, printed: '', changedArguments: undefined });
  expect([program.branchCount, [...some.branches, ...none.branches].sort()]).toEqual([2, [0, 1]]);
});

test.each([python('def f(a: list, b: list):\n    return a is b'), js('const f = (a, b) => a === b')])(
  'keeps aliased arguments one object in $language',
  async (subject) => {
    const shared = list(1n);
    expect(await endings(subject, [shared, shared], [shared, list(1n)])).toEqual(['returned true', 'returned false']);
  },
);

test.each([python('def f(n): return list(range(n))'), js('const f = (n) => [...Array(n).keys()]')])(
  'a huge result costs steps, so that the search does not ask for many, in $language',
  async (subject) => {
    const [small, huge] = await (await load(subject)).run([[9n], [50_000n]], QUICK);
    expect([small.steps, huge.steps > 40_000]).toEqual([1, true]);
  },
);

test('probes leave the meaning of JavaScript as it is', async () => {
  const tricky = js(`function f(n) {
    "use strict"
    const seen = [], make = () => ({ n })
    outer: for (;;) { do { if (seen.push(n--, 0) > 4) break outer; else continue } while (n, true) }
    for (const k in { a: 1 }) seen.push(k)
    switch (n) { case 2: default: seen.push(make().n || 'none') }
    try { undeclared = 1 } catch ({ name }) { seen.push(name) }
    return(n)&&seen.join()
  }`);
  expect(await endings(tricky, [5n])).toEqual([`returned "${new Function(`return ${tricky.code}`)()(5)}"`]);
});

test.each([
  [python('import numpy as np\ndef f(n): return np.abs(n)'), 'the module numpy'],
  [python('def f(root: Account): return 1'), 'an argument of the type Account'],
  [python('def f(node): return node.left'), 'an argument that has the attribute left'],
  [python('def f(n):\n    print n'), 'syntax that Python 3 rejects'],
  [python('x = 1'), 'no function'],
  [js('async function f(n) { return n }'), 'an async function'],
  [js('function f(g, n) { return g(n) }'), 'a function as an argument'],
  [js('function f(n) { return n +* 2 }'), 'a syntax error'],
  [{ language: 'go', code: 'func f() {}' }, 'Go'],
])('names what it cannot run in $code', async (subject, construct) => {
  await expect(load(subject)).rejects.toThrow(construct);
});
