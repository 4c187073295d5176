import { describe, expect, test } from 'vitest';
import { QUICK } from '../../../src/core/behaviour/duel.ts';
import { inputSource } from '../../../src/core/behaviour/inputs/source.ts';
import { showEnding, showInput } from '../../../src/core/behaviour/notation.ts';
import { readInput } from '../../../src/core/behaviour/read-input.ts';
import { loadProgram } from '../../../src/core/behaviour/runners.ts';
import { examine, java, sandbox } from './examine.ts';

/** What the entry does with the input, or why it cannot be loaded. */
async function run(subject, input = [], budget = QUICK) {
  try {
    const program = await loadProgram(typeof subject === 'string' ? java(subject) : subject, sandbox);
    return showEnding((await program.run([input], budget))[0]);
  } catch (error) {
    if (error.name !== 'CannotRun') throw error;
    return `cannot load ${error.message}`;
  }
}

const runBody = (body, budget) => run(`Object f() throws Exception { ${body}; return null; }`, [], budget);

describe('safety', () => {
  test.each([
    ['new java.io.File("x").delete()', 'the class java.io.File'],
    ['new java.net.URL("x").openStream()', 'the class java.net.URL'],
    ['Runtime.getRuntime().exec("x")', 'the class Runtime'],
    ['new Thread(() -> {}).start()', 'the class Thread'],
    ['new Scanner(System.in)', 'the class Scanner'],
    ['Class.forName("java.lang.System")', 'Class.forName'],
    ['"".getClass().getMethods()', 'Class.getMethods'],
    ['System.getenv("KEY")', 'System.getenv'],
    ['System.getProperty("user.home")', 'system properties'],
    ['System.exit(0)', 'System.exit'],
    ['System.currentTimeMillis()', 'System.currentTimeMillis'],
    ['new Date()', 'the clock'],
    ['Math.random()', 'Math.random'],
    ['new Object().hashCode()', 'the identity hash of Object'],
    ['Set.of(1, 2).toString()', 'the order of Set.of'],
    ['"".constructor("return this")', 'String.constructor'],
    ['Object o = "".__proto__', 'String.__proto__'],
  ])('%s reaches nothing, and is named', async (body, named) => {
    expect(await runBody(body)).toMatch(new RegExp(`^cannot (load|be run:) ${named}`));
  });

  test.each([
    ['while (f == 0) {}', 'did not stop'],
    ['for (;f == 0;) try { for (;;) {} } catch (Throwable t) {} finally { continue; }', 'did not stop'],
    ['try { f(); } catch (StackOverflowError e) { return 1; }', 'recursed too deeply'],
    ['Object o = new int[Integer.MAX_VALUE]', 'ran out of memory'],
    ['Object o = new int[9999][9999][9999]', 'ran out of memory'],
    ['for (String s = "x"; f == 0; ) s += s', 'ran out of memory'],
    ['"x".repeat(Integer.MAX_VALUE)', 'ran out of memory'],
    ['new StringBuilder().setLength(1 << 30)', 'ran out of memory'],
    ['String.format("%999999999d", 1)', 'ran out of memory'],
    ['Collections.nCopies(1 << 30, 1)', 'ran out of memory'],
    ['new BitSet().set(Integer.MAX_VALUE)', 'ran out of memory'],
    ['while (f == 0) System.out.print("x".repeat(99))', 'ran out of memory'],
    ['List<Object> l = new ArrayList<>(List.of(1)); while (f == 0) l.addAll(l)', /did not stop|out of memory/],
    ['BigInteger.TEN.pow(1 << 30)', 'ran out of memory'],
    ['BigInteger.ONE.shiftLeft(Integer.MAX_VALUE)', 'ran out of memory'],
    ['new BigDecimal("1e999999999").toBigInteger()', 'ran out of memory'],
    ['"a".repeat(60).matches("(a+)+b")', 'did not stop'],
    ['Stream.generate(() -> 1).sorted().findFirst()', 'did not stop'],
    ['LongStream.range(0, Long.MAX_VALUE).sum()', 'did not stop'],
    ['List<Object> l = new ArrayList<>(); l.add(List.of(l)); l.hashCode()', /did not stop|too deeply/],
    ['Object[] a = {null}; a[0] = a; if (f == 0) return a', 'a result that holds itself'],
    ['Object[] a = {}; for (int i = 0; i < 60; i++) a = new Object[] {a, a}; if (f == 0) return a', 'cannot be read'],
  ])('ends %s', async (body, expected) => {
    expect(await runBody(`int f = 0; ${body}`)).toMatch(expected);
  });

  test("recursion past the engine's own stack is an ending too", async () => {
    expect(await runBody('f()', { steps: 1e7, cells: 1e7, depth: 1e7 })).toContain('recursed too deeply');
  });

  test('code that nests too deeply is refused', async () => {
    expect(await runBody(`int n = 1${' + f().hashCode()'.repeat(20_000)}`)).toContain('too deeply nested');
  });

  test('no call leaves anything for the next', async () => {
    const code =
      'class C { static int calls; int[] seen = {0}; int f(int[] a) { return ++calls + ++seen[0] + ++a[0]; } }';
    const input = [{ kind: 'list', items: [5n] }];
    const outcomes = await (await loadProgram(java(code), sandbox)).run([input, input], QUICK);
    expect(outcomes.map(showEnding)).toEqual(['returned 8', 'returned 8']);
  });
});

describe('the entry point', () => {
  const HELPER = 'static int twice(int n) { return 2 * n; }';
  const ROOT = 'static int quadruple(int n) { return twice(twice(n)); }';

  test.each([
    [`${ROOT} ${HELPER}`, 'quadruple'],
    [`class A { ${ROOT} ${HELPER} public static void main(String[] args) { quadruple(1); } }`, 'quadruple'],
    ['int f(int n) { return f(n, 1); } int f(int n, int by) { return n * by; }', 'f(int)'],
    ['class A { int f(int n) { return n; } } class B { int f(long n) { return 1; } }', 'B.f'],
  ])('of %s is %s', async (code, entry) => {
    expect((await loadProgram(java(code), sandbox)).entry).toBe(entry);
  });

  test('of a program that reads its input is main, not a helper', async () => {
    const code = `class A { ${HELPER} public static void main(String[] a) { twice(new Scanner(System.in).nextInt()); } }`;
    expect(await run(code)).toBe('cannot load the class Scanner');
  });
});

describe('a method cut from its class', () => {
  const cut = (members, method, imports = '') => {
    const head = `package shop;\n${imports}\nclass Prices extends Widget {\n  private static final Logger LOG = Logger.get();\n  ${members}\n  `;
    return {
      ...java(method),
      context: { text: `${head}${method}\n}`, start: head.length, end: head.length + method.length },
    };
  };

  test('has its helpers, constants and static imports, and needs nothing else there', async () => {
    const members =
      'static final int[] RATES = {5, 20}; private final int base = 100; int rate(int k) { return RATES[k]; } void save(File f) {}';
    const subject = cut(
      members,
      'int gross(int net) { return abs(net) * (base + rate(1)) / base; }',
      'import static java.lang.Math.*;',
    );
    expect(await run(subject, [-50n])).toBe('returned 60');
  });

  test('of an inner class has the object around it', async () => {
    const code =
      'class A { final int[] base = {7}; class B { int step = base[0] + 1; int f(int n) { return n + base[0] + step; } } }';
    expect(await run(code, [1n])).toBe('returned 16');
  });

  test("does not take an imported class for the library's of that name", async () => {
    expect(await run(cut('', 'int f(List l) { return 0; }', 'import java.awt.List;'))).toBe(
      'cannot load the class List',
    );
  });

  test.each([
    ['int rate; Prices(int rate) { this.rate = rate; }', 'int f(int n) { return n * rate; }'],
    ['int rate = 1; void setRate(int r) { rate = r; }', 'int f(int n) { return n * rate; }'],
    [
      'final Set<Integer> rate = new HashSet<>(); void ban(int n) { rate.add(n); }',
      'boolean f(int n) { return rate.contains(n); }',
    ],
    ['int rate;', 'void f(int n) { rate = n; }'],
    ['static int rate;', 'static int f(int n) { return n * rate; }'],
  ])('is not run where it rests on state: %s', async (members, method) => {
    expect(await run(cut(members, method), [1n])).toBe(
      'cannot load a method that depends on the state in the field rate',
    );
  });
});

test.each([
  ['int f(int n) { return n + ; }', /syntax error/],
  ['int f(int n) { return n }', /syntax error/],
  ['int f(int n) { return "n"; }', /String where int is needed/],
  ['int f(Runnable r) { return 1; }', /a parameter of type Runnable/],
  ['record P(int x) { int f(P o) { return x - o.x; } }', /the state in the field x/],
  ['enum Op { ADD; int f(int n) { return this == ADD ? n : 0; } }', /an enum's constant/],
  ['boolean f(int y) { return java.time.Year.isLeap(y); }', /the class java.time.Year$/],
  ['class Empty {}', /no method/],
])('says why %s cannot be run', async (code, reason) => {
  expect(await run(code)).toMatch(reason);
});

test('numbers of different classes differ where any object may be returned', async () => {
  const { witness } = await examine(
    java('Object f(int n) { return n; }'),
    java('Object f(int n) { return (long) n; }'),
  );
  expect(witness.calls.map(({ ending }) => ending)).toEqual(['returned Integer(0)', 'returned Long(0)']);
});

test('arguments of every kind can be made, and typed in as they are shown', async () => {
  const program = await loadProgram(
    java(`enum Suit { CLUBS, HEARTS } record Node(int value, Node next) {}
      <T extends Comparable<T>> void f(Object a, Number[] b, Class<?> c, Throwable d, Suit e, Node f, Optional<T> g,
        Comparator<T> h, SortedMap<T, Set<Object>> i, Calendar j, Locale k, Properties l, Iterator<Character> m) {}`),
    sandbox,
  );
  const [names, types] = ['name', 'type'].map((key) => program.parameters.map((parameter) => parameter[key]));
  const source = inputSource(types, [], 1);
  const inputs = Array.from({ length: 40 }, () => source.fresh());
  for (const input of inputs) expect(await readInput(showInput(input, names), names, types)).toEqual(input);
  const outcomes = await program.run(inputs, QUICK);
  expect(outcomes.filter(({ ending }) => ending.kind === 'returned').length).toBe(inputs.length);
});

test('a witness is shrunk to a plain value where any object will do', async () => {
  const { witness } = await examine(
    java('int f(Object o, int n) { return n; }'),
    java('int f(Object o, int n) { return n % 7; }'),
  );
  expect(witness.input).toEqual(['0', '7']);
});
