// Pairs as people write them: the equivalent ones show no difference, and the others a witness.
import { format } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collate, format as ourFormat, sortAsV8 } from '../../../src/core/behaviour/javascript/platform.ts';
import { examine, java, js, python, ts } from './examine.ts';

test.each([
  [
    python(
      'def f(n, memo={}):\n    if n not in memo: memo[n] = 0 if n < 1 else n + f(n - 1, memo)\n    return memo[n]',
    ),
    python('def f(n, key=None): return key(n) if key else math.comb(max(n, 0) + 1, 2)'),
  ],
  [python('def f(s, ch): return s.count(ch)'), python('def f(s, ch): return sum(c == ch for c in s)')],
  [python('def f(a, b): return not a or b'), python('def f(a, b): return False if a and not b else True')],
  [
    python('def f(a: date, b: "date"): return (b - a).days'),
    python('def f(a, b): return b.toordinal() - a.toordinal()'),
  ],
  [python('    def f(self, n):\n        return n + len("""a\n    b""")'), js('const f = (n) => n + 7')],
  [python('def f(*xs): return sum(xs)'), js('const f = ([x, ...rest]) => (x === undefined ? 0 : x + f(rest))')],
  [js('const f = (a, b) => b.getTime() - a.getTime()'), js('const f = (a, b) => b - a')],
  [js('const f = (a, b) => (a || b) && !(a && b)'), js('const f = (a, b) => a !== b')],
  [
    js('const max = (a) => Math.max(...a)'),
    js('module.exports = { max(a) { return a.reduce((m, x) => (x > m ? x : m), -1 / 0) } }'),
  ],
  [js("function f(n) { console.log('%d items', -n + 1) }"), js("function f(n) { console.log(1 - n, 'items') }")],
  [
    ts("type Op = 'add' | 'sub'; const f = (op: Op, n: number) => (op === 'add' ? n : -n)"),
    ts("enum Op { A = 'add', S = 'sub' } const f = (op: Op, n: number) => (op === Op.S ? -n : n)"),
  ],
  [
    java(
      'String f(Object o) { return switch (o) { case null -> "0"; case Integer i when i > 0 -> "+"; case String s -> s; default -> ""; }; }',
    ),
    java(
      'String f(Object o) { return o == null ? "0" : o instanceof Integer i && i > 0 ? "+" : o instanceof String s ? s : ""; }',
    ),
  ],
  [
    java('record P(int x, P p) {} int f(P o) { return o instanceof P(var x, P(int y, P rest)) ? x + y : -1; }'),
    java('record P(int x, P p) {} int f(P o) { return o != null && o.p() != null ? o.x() + o.p().x() : -1; }'),
  ],
])('equivalent pair %# shows no difference', async (a, b) => {
  expect(await examine(a, b)).toMatchObject({ kind: 'alike' });
});

test.each([
  [python('def f(name, greeting="Hello"): return greeting + name'), 'Hello', 'Hi', ['""', 'undefined']],
  [python('def f(price): return int(price)'), 'int(price)', 'price', [expect.stringMatching(/^0\./)]],
  [js('const f = (x) => Math.round(x * 2)'), 'round', 'floor', [expect.stringContaining('.')]],
  [js('const f = ({ size: n = 10 }) => n'), '10', '20', ['{"size": undefined}']],
  [js('const f = (xs) => xs.sort((a, b) => a - b)'), 'a - b', 'a > b', ['[1, 0]']],
  [js('const f = (xs) => xs.flat(9)'), '9', '1', ['[[[]]]']],
  [js('function f(xs) { console.log(new Set(xs)) }'), 'Set(xs)', 'Set(xs.slice(1))', ['[0]']],
  [
    js('const f = (n) => (n ? 1 + f(n.next) : 0)'),
    '1 + f(n.next)',
    '(n.next ? 2 : 1)',
    ['{"next": {"next": {"next": null}}}'],
  ],
  [ts('const f = (x: string | number) => (typeof x === "string" ? x : x + 1)'), '+ 1', '+ 2', ['0']],
  [
    java('class N { int v; N left; N(int v) { this.v = v; } } int f(N n) { return n.left == null ? 0 : 1; }'),
    ': 1',
    ': 2',
    ['N(0, N(0, null))'],
  ],
  [
    java(
      'sealed interface S {} record A() implements S {} record B(int n) implements S {} int f(S s) { return switch (s) { case A a -> 0; case B(int n) -> n; }; }',
    ),
    '-> n',
    '-> 0',
    ['B(1)'],
  ],
])('change %# gets a witness', async (subject, old, changed, input) => {
  const { witness } = await examine(subject, { ...subject, code: subject.code.replace(old, changed) });
  expect(witness.input).toEqual(input);
});

test('a function that never stops is not excused as one that differs on a boundary', async () => {
  const result = await examine(java('int f(int n) { for (;;); }'), java('int f(int n) { return n; }'));
  expect([result.score < 0.5, result.witness.input, result.onlyOn]).toEqual([true, ['1'], undefined]);
});

test('methods that only change their object are not called alike', async () => {
  const withStep = (step) => js(`class A { total = 0; add(n) { this.total ${step} n } }`);
  expect((await examine(withStep('+='), withStep('-='))).reason).toContain('cannot be seen');
});

test("sorting, collating and printing are Node's", () => {
  const seeded = { seed: 1, numRuns: 200 };
  const numbers = fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 63, size: 'max' });
  const orders = fc.constantFrom(
    (a, b) => a > b,
    (a, b) => (a % 2 > b % 2 ? 1 : -1),
    (a) => a,
  );
  fc.assert(
    fc.property(numbers, orders, (list, order) => `${sortAsV8([...list], order)}` === `${list.toSorted(order)}`),
    seeded,
  );
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[abAB ]{0,3}$/));
  fc.assert(
    fc.property(text, text, (a, b) => collate(a, b) === a.localeCompare(b, 'en')),
    seeded,
  );
  const values = ['%s: %d%%', 'a', 1.5, [1, 'b', { c: -0, 'd e': [] }], new Map([[1, new Set()]]), null];
  expect(ourFormat(...values)).toBe(format(...values));
});
