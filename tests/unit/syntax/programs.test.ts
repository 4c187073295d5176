import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expandMacros } from '../../../src/core/detectors/syntax/macros.ts';
import { compare } from './scoring.ts';

const READER = `static class TokenReader {
  private final byte[] buffer = new byte[4096];
  private int filled, used;
  int take() throws IOException {
    if (used == filled) { filled = System.in.read(buffer, 0, 4096); used = 0; }
    return filled <= 0 ? -1 : buffer[used++];
  }
  int nextInt() throws IOException {
    int digit = take(), value = 0;
    while (digit != -1 && digit < 48) digit = take();
    for (; digit >= 48 && digit <= 57; digit = take()) value = value * 10 + digit - 48;
    return value;
  }
}`;
const LONGEST_RISE = `int n = in.nextInt(), best = 0, run = 0, last = -1;
  for (int i = 0; i < n; i++) {
    int height = in.nextInt();
    run = height > last ? run + 1 : 1;
    best = Math.max(best, run);
    last = height;
  }
  System.out.println(best);`;
const COIN_COUNT = `int rest = 1000 - in.nextInt(), coins = 0;
  int[] values = {500, 100, 50, 10, 5, 1};
  for (int value : values) {
    coins += rest / value;
    rest %= value;
  }
  System.out.println(coins + " coins");`;
const program = (setUp, solution, rest = '') =>
  `public class Main {\npublic static void main(String[] args) {\n${setUp}\n${solution}\n}\n${rest}\n}`;
const withReader = (solution) => program('TokenReader in = new TokenReader();', solution, READER);

test('a shared input reader makes no clone, and the evidence shows it as boilerplate', async () => {
  const result = await compare(withReader(LONGEST_RISE), withReader(COIN_COUNT), 'java');
  expect(result.similarity).toBeLessThan(0.55);
  expect(result.boilerplate[0]).toEqual([expect.stringMatching(/^public class.*TokenReader\(\);$/s), `${READER}\n}`]);
});

test('a copy with its own way to read, print and count is still found', async () => {
  const copy = LONGEST_RISE.replaceAll('in.nextInt()', 'Integer.parseInt(lines.readLine())')
    .replace('System.out', 'printer')
    .replace('i++', 'i = i + 1');
  const setUp = 'BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));';
  expect((await compare(withReader(LONGEST_RISE), program(setUp, copy), 'java')).type).toBe('VST3');
});

test('a class whose main is a stub has no boilerplate', async () => {
  const code = program('', '', `static void count(Scanner in) {\n${COIN_COUNT}\n}`);
  expect((await compare(code, code, 'java')).boilerplate).toEqual([[], []]);
});

test("a Python script's unused functions and readers are boilerplate, and its loops are not", async () => {
  const helpers = 'def ints(): return map(int, input().split())\ndef unused(x):\n    return x * x + 1';
  const code = `${helpers}\nn, k = ints()\ntotal = 0\nfor i in range(n):\n    if pow(i, 2) % k == 1:\n        total += i\nprint(total)`;
  expect((await compare(code, code, 'python')).boilerplate[0]).toEqual([helpers]);
});

test('macros read as what they stand for', async () => {
  const plain = `int main() {
  int n; cin >> n;
  vector<int> odd;
  for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if ((i ^ j) & 1) odd.push_back(i * j);
  sort(odd.begin(), odd.end());
  cout << odd[n / 2];
}`;
  const macros = `#define FROM(i, a, b) for (int i = (a); i < (b); ++i)
#define rep(i, n) \\
  FROM(i, 0, n)
#define all(v) (v).begin(), (v).end()
#define pb push_back
${plain
  .replace(/for \(int (\w) = 0; \w < (\w); \w\+\+\)/g, 'rep($1, $2)')
  .replace('push_back', 'pb')
  .replace('odd.begin(), odd.end()', 'all(odd)')}`;
  expect((await compare(plain, macros, 'cpp')).similarity).toBeCloseTo(1, 5);
});

test('macros that double each other leave the program as it is written', () => {
  const levels = Array.from({ length: 7 }, (_, level) => `#define M${level + 1} ${`M${level} `.repeat(40)}`);
  const code = `${levels.join('\n')}\nint main() { M7 }`;
  expect(expandMacros(code, 'cpp')).toBe(code);
});

test('broken programs get one score, whatever was read before them', async () => {
  const words = 'int main ( ) { } ; [ ] , . = ++ x in nextInt print class def # define \n \n'.split(' ');
  const code = fc
    .array(fc.constantFrom(...words), { minLength: 1, maxLength: 40, size: 'max' })
    .map((it) => it.join(' '));
  await fc.assert(
    fc.asyncProperty(code, code, fc.constantFrom('cpp', 'java', 'python'), async (a, b, language) => {
      const [forth, back] = [await compare(a, b, language), await compare(b, a, language)];
      if (Number.isNaN(forth.similarity)) expect(back.similarity).toBeNaN();
      else expect(back.similarity).toBeCloseTo(forth.similarity, 5);
    }),
    { seed: 1, numRuns: 150 },
  );
});
