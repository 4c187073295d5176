import { expect, it } from 'vitest';
import { hideNames } from '../../../src/core/llm/hide-name.ts';

// `~name` is to be hidden. The same word without the mark is something else of that name.
it.each([
  ['java', 'int ~max(int a, int b) { return Math.max(a, b); }'],
  ['java', 'int ~fib(int n) { return n < 2 ? n : ~fib(n - 1) + this.~fib(n - 2); }'],
  ['java', 'int ~size() { return size; }'],
  ['java', '@Override public String ~toString() { return super.toString() + "toString()"; }'],
  ['java', 'public ~Point(int x) { this.x = x; }'],
  ['java', 'boolean ~matches(String s { return s.startsWith("a")'],
  ['python', '@cache\ndef ~depth(tree):\n    return 1 + max(map(~depth, tree.children), default=0)'],
  ['javascript', 'const ~flat = (list) => list.flat().flatMap((item) => ~flat(item));'],
  ['typescript', 'export function ~first<T>(list: T[]): T { return list[0]; }'],
  ['c', 'static char *~copy(const char *text) { return strdup(text); }'],
  ['cpp', 'int Stack::~size() const { return items.size(); }'],
  ['csharp', 'public int ~Twice(int n) => 2 * n;'],
  ['go', 'func (s *Stack) ~Len() int { return len(s.items) }'],
  ['rust', 'fn ~gcd(a: u32, b: u32) -> u32 { if b == 0 { a } else { ~gcd(b, a % b) } }'],
  ['php', 'function ~twice($twice) { return 2 * $twice; }'],
  ['ruby', 'def ~even?(n)\n  n.even?\nend'],
  ['kotlin', 'fun ~twice(n: Int): Int = n * 2'],
])('hides the name in %s: %s', async (language, marked) => {
  expect(await hideNames(marked.replaceAll('~', ''), language)).toBe(marked.replace(/~\w+/g, 'method'));
});

it('gives each function a name of its own that nothing else has', async () => {
  const code = 'def a(method):\n    return b(method)\ndef b(x):\n    return x';
  expect(await hideNames(code, 'python')).toBe(
    'def method2(method):\n    return method3(method)\ndef method3(x):\n    return x',
  );
});

it('says so where there is no function', async () => {
  expect(await hideNames('print(total(1))', 'python')).toBeUndefined();
});
