import { expect, test } from 'vitest';
import { compare } from './scoring.ts';

const NO_DIFFERENCE = { added: [], removed: [], changed: [], replacements: [] };

test.each([
  ['javascript', "const f = x => g(x, ['a', 'it\\'s'])", 'const f = (x) =>\n  g(\n    x,\n    ["a", "it\'s"],\n  );'],
  ['javascript', 'do { a() } while (b); if (c) d(); else e();', 'do {\n  a()\n} while (b)\nif (c)\n  d()\nelse\n  e()'],
  ['javascript', 'n = a ?? b ? c - d : e', 'n = a ??\n  b\n  ? c\n    - d\n  : e;'],
  [
    'typescript',
    "import { a, b } from './c'\nlet d: { e: 1; f: 2 }",
    'import {\n  a,\n  b,\n} from "./c";\nlet d: {\n  e: 1\n  f: 2\n};',
  ],
  [
    'tsx',
    "const A = () => <p>It's {n} o'clock {go(1)}</p>",
    "const A = () => (\n  <p>\n    It's\n    {n} o'clock\n    {go(1)}\n  </p>\n);",
  ],
  [
    'python',
    "if a and b: x = run(func, 'c'); y = a, b",
    'if (\n    a\n    and b\n):\n    x = run(\n        func,\n        "c",\n    )\n    y = (a, b)',
  ],
  [
    'python',
    'def f(): ...\ndef g(): return 1',
    'def f():\n    ...\ndef g():\n    "One."\n    # ====\n    """One."""\n    return 1',
  ],
  ['go', 'func f(a int) { g(a, func() {}) }', 'func f(\n\ta int,\n) {\n\tg(\n\t\ta,\n\t\tfunc() {},\n\t)\n}'],
  [
    'rust',
    'fn f(a: P) -> P { P { x: g(a) } }',
    'fn f(\n    a: P,\n) -> P {\n    P {\n        x: g(\n            a,\n        ),\n    }\n}',
  ],
  [
    'php',
    "function f($a) { return ['b' => $a]; }",
    'function f(\n    $a,\n) {\n    return [\n        "b" => $a,\n    ];\n}',
  ],
  ['ruby', "def f(a); g(a, 'b'); end", 'def f(a)\n  g(\n    a,\n    "b",\n  )\nend'],
  ['ruby', "a = $'\nb = %w[it's]\nc = ?\"", "a = $' # one\nb = %w[it's] # two\nc = ?\" # three"],
  ['kotlin', 'class A(val b: B?) { val c = b ?: d(); }', 'class A(\n  val b: B?,\n) {\n  val c = b\n    ?: d()\n}'],
])('a formatter makes an exact copy in %s: %j', async (language, code, formatted) => {
  expect(await compare(code, formatted, language)).toMatchObject({ type: 'T1', similarity: 1, ...NO_DIFFERENCE });
});

test.each([
  ['python', 'x = (a,)', 'x = (a)'],
  ['python', 'x = c[a,]', 'x = c[a]'],
  ['python', 'x = (a + b) * c', 'x = a + b * c'],
  ['python', 'f(x=(1, 2))', 'f(x=1, 2)'],
  ['python', 'x = b"a"', 'x = "a"'],
  ['python', 'if a: f(); g()', 'if a:\n  f()\ng()'],
  ['javascript', 'while (f()); g()', 'while (f()) g()'],
  ['javascript', 'for (a;;b) g()', 'for (;a;b) g()'],
  ['javascript', 'f = () => ({ a })', 'f = () => { a }'],
  ['javascript', 'x = [a,,]', 'x = [a]'],
  ['rust', 'fn f() { a; }', 'fn f() { a }'],
  ['php', "echo '$a';", 'echo "$a";'],
  ['ruby', "puts '#{a}'", 'puts "#{a}"'],
])('punctuation that means something makes no exact copy in %s: %j', async (language, code, other) => {
  expect((await compare(code, other, language)).type).not.toBe('T1');
});

test.each([
  ['javascript', 'function f(p) {\n  open(p);\nHERE  return p;\n}', ['const { a, b } = split(p, { deep: true });']],
  ['ruby', 'def f(p)\n  return if p.empty?\nHERE  p.size\nend', ['if p.big?', "warn 'big'"], '\nend'],
  ['javascript', 'open(p);\nHEREclose(p);', ['const o = { on() {', 'go(1);'], '\n} };'],
  ['kotlin', 'fun f(p: P) {\n  var q: Q?\nHERE  use(p, q)\n}', ['log(1)']],
  ['csharp', 'int F(int a) {\nHERE  return a;\n}', ['#if DEBUG', 'Log(a);', '#endif']],
])('added statements are listed whole and alone in %s', async (language, code, added, closer = '') => {
  const longer = code.replace('HERE', `${added.join('\n')}${closer}\n`);
  expect(await compare(code.replace('HERE', ''), longer, language)).toMatchObject({ ...NO_DIFFERENCE, added });
});

test.each([
  ['php', 'public function getX(): int { return $this->X; }'],
  ['php', 'public function setX(int $X): void { $this->X = $X; }'],
  ['ruby', 'def X\n  @X\nend'],
  ['ruby', 'def set_X(X)\n  @X = X\nend'],
  ['rust', 'pub fn X(&self) -> u32 { self.X }'],
  ['typescript', 'getX(): number { return this.X; }'],
  ['cpp', 'void setX(int X) { this->X = X; }'],
])('accessors of two fields are not flagged in %s: %j', async (language, code) => {
  const [size, age] = ['size', 'age'].map((field) => code.replaceAll('X', field));
  expect((await compare(size, age, language)).similarity).toBeLessThan(0.6);
});

test.each([
  ['javascript', 'function f(a, b) { return a * b + 1; }', 'function g(s, t) { return s.startsWith(t); }'],
  ['kotlin', 'fun f(n: Int): Int { return n }', 'fun g(a: Int, b: Int): Int { return a * b + 1 }'],
])('a header makes no likeness in %s', async (language, one, other) => {
  expect((await compare(one, other, language)).similarity).toBeLessThan(0.35);
});
