import { expect, test } from 'vitest';
import { withTree } from '../../../src/core/code/parse.ts';
import { contestFunction } from '../../../src/core/datasets/contest/contest.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';

const squeezed = async (code, language) => (await contestFunction(code, language)).replace(/\s+/g, ' ').trim();

test('Java: a reader under its full name is input too', async () => {
  const body = 'java.util.Scanner s = new java.util.Scanner(System.in); int n = s.nextInt(); n++;';
  expect(await squeezed(`class A { static void main(String[] a) { ${body} } }`, 'java')).toBe(
    'public static void main(String[] args) { int n; n++; }',
  );
});

test('Java: helpers are inlined, also from inside output, and recursion stays a call', async () => {
  const code = `import java.util.*;
    public class Main {
      static Scanner in = new Scanner(System.in);
      static int ni() { return Integer.parseInt(in.next()); }
      static int gcd(int a, int b) { if (b == 0) return a; return gcd(b, a % b); }
      void add(int x) { total += x; }
      public static void main(String[] args) {
        int a = ni(), m = 6; // two numbers
        seen.add(a);
        if (a > 0) System.out.println(gcd(a, m)); else System.out.println("none");
      }
    }`;
  expect(await squeezed(code, 'java')).toBe(
    'public static void main(String[] args) { int a, m = 6; seen.add(a); if (a > 0) { int gcd_result; gcd_end: { int b = m; if (b == 0) { gcd_result = a; break gcd_end; } gcd_result = gcd(b, a % b); } } else {} }',
  );
});

test.each([
  ['an object', 'new Main().run();'],
  ['a variable', 'Main main = null; main.run();'],
  ['a thread', 'new Thread(null, new Main(), "", 1 << 26).start();'],
  ['a block that opens a file', 'try (Scanner in = new Scanner(new File("x"))) { new Main().run(); }'],
])('Java: the work is found behind %s', async (_, start) => {
  const prepared = await squeezed(
    `class Main { public static void main(String[] a) { ${start} } public void run() { int sum = 1 + 2; } }`,
    'java',
  );
  expect(prepared).toMatch(/\{ int sum = 1 \+ 2; \} \}$/);
  expect(prepared).not.toMatch(/run|Scanner/);
});

test('C++: streams and stdio go', async () => {
  const code = `#include <cstdio>
    long twice(long v) { return 2 * v; }
    int main() { int n; std::cin >> n; for (int i = 0; i < n; i++) scanf("%d", &a[i]); long r = twice(n); printf("%ld", r); }`;
  expect(await squeezed(code, 'cpp')).toBe(
    'int main() { int n; for (int i = 0; i < n; i++) {} long twice_result; { long v = n; twice_result = 2 * v; } long r = twice_result; }',
  );
});

test('Python: the module is the main', async () => {
  const code = `import sys
read = sys.stdin.readline
def digits(k):
    total = 0
    while k: total, k = total + k % 10, k // 10
    return total
if __name__ == '__main__':
    n = int(read())
    if n > 9: print(digits(n))
    else:
        print(n)
`;
  expect(await contestFunction(code, 'python')).toBe(`def main():
    if n > 9:
        k = n
        total = 0
        while k:
            total, k = total + k % 10, k // 10
        digits_result = total
    else:
        pass
`);
});

test('helpers that double at every level stop being inlined', async () => {
  const helpers = Array.from(
    { length: 40 },
    (_, level) => `static void step${level}() { step${level + 1}(); step${level + 1}(); }`,
  );
  const prepared = await squeezed(
    `class M { ${helpers.join('\n')} public static void main(String[] a) { step0(); } }`,
    'java',
  );
  expect(prepared.length).toBeLessThan(200_000);
});

test('code with no main is not prepared', async () => {
  expect(await contestFunction('class A { int f() { return 1; } }', 'java')).toBeUndefined();
  expect(await contestFunction('def f():\n    return 1\n', 'python')).toBeUndefined();
  expect(await contestFunction('print(int(input()) * 2)\n', 'python')).toBeUndefined();
});

test.skipIf(!hasSharedData)("Code Jam's programs become methods that parse and print nothing", async () => {
  for (const { id, code } of sharedRows('gcj').fragments.filter((_, index) => index % 10 === 5)) {
    const prepared = await contestFunction(code, 'java');
    expect(await withTree(prepared, 'java', (tree) => tree.rootNode.hasError), id).toBe(false);
    expect(prepared, id).not.toMatch(/System\.out\.print/);
  }
});
