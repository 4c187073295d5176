import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import which from 'which';
import { examine, java, js, python, ts } from './examine.ts';

vi.setConfig({ testTimeout: 240_000 });

// Inside the project, so that a generated test finds Vitest.
mkdirSync('.cache', { recursive: true });
const folder = resolve(mkdtempSync('.cache/witness-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, ...words) => {
  const { stdout, stderr } = spawnSync(command, words, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  return stdout + stderr;
};

/**
 * For each pair, its test as it is copied, and the same with `fix` applied to it.
 * A witness's test must fail by its assertion, and pass once the difference is gone.
 */
async function testsOf(framework, cases) {
  const texts = [];
  for (const [a, b, ...fix] of cases) {
    const { text } = (await examine(a, b)).witness.tests.find((each) => each.framework === framework);
    expect(text).toContain(fix[0]);
    texts.push(text, text.replace(...fix));
  }
  return texts;
}

const failsThenPasses = (cases) => cases.flatMap(() => ['failed', 'passed']);

test('Vitest tests fail on the difference, and pass without it', async () => {
  const cases = [
    [
      js('function f(s) { t = s + `\\n`; return t }'),
      ts('const f = (s: string): string => s + "\\r"'),
      '"\\\\r"',
      '"\\\\n"',
    ],
    [
      js('function f(xs) { xs.sort((a, b) => a - b) }'),
      js('function f(xs) { xs.sort((a, b) => b - a) }'),
      'b - a',
      'a - b',
    ],
    [js('function f(n) { console.log(n) }'), js('function f(n) { console.log(n + 1) }'), 'n + 1', 'n'],
    [
      js('const f = (xs) => xs.reduce((a, b) => a + b)'),
      js('const f = (xs) => xs.reduce((a, b) => a + b, 0)'),
      ', 0)',
      ')',
    ],
    [
      js('const f = (n, k = 2, ...xs) => n * k + xs.length'),
      js('const f = (n, k, ...xs) => n * k - xs.length'),
      'k - xs',
      'k + xs',
    ],
    [js('const f = (n) => n'), js('function f(n) { while (n === 2); return n }'), 'n === 2', 'false'],
    [js('const f = (n) => [Math.trunc(n / 2)]'), python('def f(n: int): return [n // 2]'), 'Math.trunc', 'Math.floor'],
  ];
  for (const [at, text] of (await testsOf('Vitest', cases)).entries())
    writeFileSync(join(folder, `${10 + at}.test.js`), text);
  writeFileSync(
    join(folder, 'vitest.config.js'),
    'export default { test: { isolate: false, fileParallelism: false } };',
  );
  run(
    process.execPath,
    resolve('node_modules/vitest/vitest.mjs'),
    'run',
    '--reporter=json',
    '--outputFile=report.json',
  );
  const files = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).testResults.sort((a, b) =>
    a.name.localeCompare(b.name),
  );
  expect(files.map(({ assertionResults: [only] }) => only?.status)).toEqual(failsThenPasses(cases));
});

test.skipIf(!which.sync('pytest', { nothrow: true }))(
  'pytest tests fail on the difference, and pass without it',
  async () => {
    const cases = [
      [
        python('def f(s: List[str]):\n    return """\\n""".join(s)'),
        python("class S:\n    def f(self, s): return '''-'''.join(s)"),
        '-',
        '\\\\n',
      ],
      [python('def f(xs):\n    xs.sort()'), python('def f(xs):\n    xs.sort(reverse=True)'), 'reverse=True', ''],
      [python('def f(n): print(n)'), python('def f(n): print(n + 1)'), 'n + 1', 'n'],
      [python('def f(d: dict): return max(d)'), python('def f(d: dict): return max(d, default=0)'), ', default=0', ''],
      [python('def f(x: float): return x'), python('def f(x: float): return x + 0.0'), ' + 0.0', ''],
      [python('def f(n: int): return [n // 2]'), js('const f = (n) => [Math.trunc(n / 2)]'), 'n // 2', 'int(n / 2)'],
      [python('def f(n, *, k=2): return n * k'), python('def f(n, k=3): return n * k'), 'k=3', 'k=2'],
      [python('def f(n): return n % 2'), python('def f(n): return n % 2 == 1'), ' == 1', ''],
      [python('def f(n): return n'), python('def f(n):\n    while n == 2: pass\n    return n'), 'n == 2', 'False'],
    ];
    for (const [at, text] of (await testsOf('pytest', cases)).entries())
      writeFileSync(join(folder, `test_${10 + at}.py`), text);
    const statuses = run('pytest', '-v', '--tb=no', '-p', 'no:cacheprovider').match(/(?<=test_same_behaviour )[A-Z]+/g);
    expect(statuses.map((status) => status.toLowerCase())).toEqual(failsThenPasses(cases));
  },
);

// Where Debian's junit5 package puts it.
const JARS = '/usr/share/java';
const hasJunit = which.sync('javac', { nothrow: true }) && existsSync(`${JARS}/junit-platform-console.jar`);

test.skipIf(!hasJunit)('JUnit tests fail on the difference, and pass without it', async () => {
  const cases = [
    [
      java('package p;\nimport java.text.*;\nclass S { private static int f(byte[] b, char c) { return b[0] + c; } }'),
      java('int f(byte[] b, char c) { return (b[0] & 255) + c; }'),
      ' & 255',
      '',
    ],
    [
      java('<T> void f(List<T> a, T[] b) { a.add(b[0]); }'),
      java('<T> void f(List<T> a, T[] b) { a.add(0, b[0]); }'),
      'add(0, ',
      'add(',
    ],
    [
      java('void f(long n, float x) { System.out.println(n + x); }'),
      java('void f(long n, float x) { System.out.print(n + x); }'),
      '.print(',
      '.println(',
    ],
    [
      java('int f(Map<String, Integer> m, String k) { return m.get(k); }'),
      java('int f(Map<String, Integer> m, String k) { return m.getOrDefault(k, 0); }'),
      'getOrDefault(k, 0)',
      'get(k)',
    ],
    [
      java('boolean f(String a, String b) { return a.equals(b); }'),
      java('boolean f(String a, String b) { return a == b; }'),
      'a == b',
      'a.equals(b)',
    ],
    [
      java('int f(Calendar c, Set<Short> s) { return c.get(Calendar.HOUR) + s.size(); }'),
      java('int f(Calendar c, Set<Short> s) { return c.get(Calendar.HOUR_OF_DAY) + s.size(); }'),
      '_OF_DAY',
      '',
    ],
    [
      java('long[] f(int... n) { return new long[] {n[0] / 2}; }'),
      python('def f(n: list[int]): return [n[0] // 2]'),
      'n[0] / 2',
      'n[0] >> 1',
    ],
    [
      java(
        'boolean f(Object o, Class<?> c, Throwable t) { return o instanceof int[] && c.isArray() && t.getCause() != null; }',
      ),
      java(
        'boolean f(Object o, Class<?> c, Throwable t) { return o instanceof long[] && c.isArray() && t.getCause() != null; }',
      ),
      'long[] &&',
      'int[] &&',
    ],
    [
      java(
        '<T extends Number> int f(List<? extends T> a, T[] b, Iterator<Long> c) { return a.get(0).intValue() + b.length; }',
      ),
      java(
        '<T extends Number> int f(List<? extends T> a, T[] b, Iterator<Long> c) { return a.get(0).byteValue() + b.length; }',
      ),
      'byteValue',
      'intValue',
    ],
    [
      java(
        'class A { static class N { int v; N next; N(int v) { this.v = v; } } A(int k) {} N f(N n) { return n.next; } }',
      ),
      java(
        'class N { int v; N next; N(int v) { this.v = v; } } N f(N n) { return n.next == null ? null : n.next.next; }',
      ),
      'n.next.next',
      'n.next',
    ],
    [
      java('List<int[]> f(int n) { return List.of(new int[] {n}); }'),
      java('List<int[]> f(int n) { return List.of(new int[] {-n}); }'),
      '{-n}',
      '{n}',
    ],
    [java('int f(int n) { return n; }'), java('int f(int n) { while (n == 2) {} return n; }'), 'n == 2', 'n != n'],
  ];
  const names = (await testsOf('JUnit', cases)).map((text, at) => {
    writeFileSync(join(folder, `Test${10 + at}.java`), text.replace('class WitnessTest', `class Test${10 + at}`));
    return `Test${10 + at}`;
  });
  const jars = readdirSync(JARS).filter((jar) =>
    /^(junit-(jupiter|platform)|opentest4j|apiguardian|picocli|univocity|open-test)[a-z-]*\.jar$/.test(jar),
  );
  const path = ['.', ...jars.map((jar) => join(JARS, jar))].join(':');
  expect(run('javac', '-cp', path, ...names.map((name) => `${name}.java`))).not.toContain('error');
  const report = run(
    'java',
    '-cp',
    path,
    'org.junit.platform.console.ConsoleLauncher',
    '--disable-ansi-colors',
    '--details-theme=ascii',
    ...names.map((name) => `-c=${name}`),
  );
  const statusOf = (name) => new RegExp(`${name} .*\\n.*sameBehaviour\\(\\) \\[(\\w+)\\]`).exec(report)?.[1];
  expect(names.map((name) => ({ X: 'failed', OK: 'passed' })[statusOf(name)])).toEqual(failsThenPasses(cases));
});
