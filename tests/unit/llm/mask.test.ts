import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskExplanation } from '../../../src/core/llm/mask.ts';

const JAVA = `int count(int[] arr, int a, int length, String text1, String text2, int maxLength, int base64) {
  for (int i = 0; i < arr.length; i++) if (arr[i] == '0' || text1.equals("a valid length")) this.x++;
  return isPrime(a) ? Integer.MAX_VALUE : total;
}`;
const LETTERS = "boolean f(char a, char c) { return a >= 'a' && a <= 'z' || c == 'c'; }";

describe('masking', () => {
  it.each([
    ["a copy of 'a' with a length of 'length'", 'a copy of $VAR with a length of $VAR'],
    ['‘arr’, ’a’, `length`, “a” and "arr"', '$VAR, $VAR, $VAR, $VAR and $VAR'],
    [
      "it doesn't change the users' data in 'arr', or 'a''s sign",
      "it doesn't change the users' data in $VAR, or $VAR's sign",
    ],
    ["the 'i'th of 'arr's items, in the '90s or 'a'-based", "the $VARth of $VAR's items, in the '90s or $VAR-based"],
    ["'arr[i]', 'this.x', 'arr.length', `arr[i + 1]`", '$VAR[$VAR], $VAR, $VAR.length, $VAR[$VAR + 1]'],
    ["'total', which is a field", '$VAR, which is a field'],
    ["' ', 'a', ',' and '0'", "' ', $VAR, ',' and '0'"],
    ['maxLength, text1 and text2 as base64', '$VAR, $VAR and $VAR as base64'],
    ['`isPrime(a)`', 'isPrime($VAR)'],
  ])('%s', async (explanation, masked) => {
    expect(await maskExplanation(explanation, JAVA, 'java')).toBe(masked);
  });

  it.each([
    'a length is a count of arr, i think',
    "'0', 'b', 'null', `int`, `true`, `Integer.MAX_VALUE`, 'isPrime' and 'count'",
    `'a valid length', "a valid length" or "the 'a' of maxLength"`,
  ])('leaves alone: %s', async (explanation) => {
    expect(await maskExplanation(explanation, JAVA, 'java')).toBe(explanation);
  });

  it('tells a variable from a literal that is spelled the same', async () => {
    expect(
      await maskExplanation(`true if 'a' is between 'a' and 'z', or 'c' is the letter 'c' or "c"`, LETTERS, 'java'),
    ).toBe(`true if $VAR is between 'a' and 'z', or $VAR is the letter 'c' or "c"`);
  });

  it.each([
    ['python', 'def f(self, größe, items):\n    return self.limit + größe', "'größe' plus 'self.limit' of 'items'"],
    ['php', 'function f($n, $m, $k) { return $n + $m + $k; }', "'$n' plus 'm' of $k"],
    ['java', 'int f(int n, int m {{ if (n > > m return k', "'n' plus 'm' of 'k'"],
    [undefined, 'f n m = n + m `div` k', "'n' plus 'm' of 'k'"],
  ])('works in %s on: %s', async (language, code, explanation) => {
    expect(await maskExplanation(explanation, code, language)).toBe('$VAR plus $VAR of $VAR');
  });

  it('gives the same text whatever the variables are called, and changes no word around them', async () => {
    const word = fc.constantFrom('a', 'the', 'length', 'of', 'sum', 'it', 'value', 'index');
    const filler = fc.array(fc.oneof(word, fc.constantFrom("isn't", "users'", "it's", '(', ',')), { maxLength: 6 });
    const quotes = fc.constantFrom("''", '‘’', '``');
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(word, { minLength: 2, maxLength: 2 }),
        filler,
        filler,
        quotes,
        async ([p, q], one, two, [open, close]) => {
          const sentence = (first, second) => [...one, first, ...two, second].join(' ');
          const code = `int f(int ${p}, int ${q}) { return ${p} - ${q}; }`;
          expect(await maskExplanation(sentence(open + p + close, open + q + close), code, 'java')).toBe(
            sentence('$VAR', '$VAR'),
          );
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
