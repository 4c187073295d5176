import { altered, CAPPED, CONTAINS, type Example, GCD_LOOP } from './examples.ts';
import type { Answer } from './lesson.ts';

const DIGIT_SUM: Example = {
  explanation: "The method returns the sum of the decimal digits of 'n', or 0 if 'n' is not positive.",
  java: `int digitSum(int n) {
    int sum = 0;
    while (n > 0) {
        sum += n % 10;
        n /= 10;
    }
    return sum;
}`,
  python: `def digit_sum(n: int):
    total = 0
    while n > 0:
        total += n % 10
        n //= 10
    return total`,
  javascript: `function digitSum(n) {
    let sum = 0;
    while (n > 0) {
        sum += n % 10;
        n = Math.floor(n / 10);
    }
    return sum;
}`,
};

const BIT_COUNT = altered(
  DIGIT_SUM,
  "The method returns the number of ones in the binary form of 'word', or 0 if 'word' is not positive.",
  [/digitSum/, 'bitCount'],
  [/digit_sum/, 'bit_count'],
  [/\b(?:sum|total)\b/g, 'ones'],
  [/\bn\b/g, 'word'],
  [/10/g, '2'],
);

const CHECKSUM: Example = {
  explanation: "The method returns the sum of all decimal digits of 'code', which is 0 if 'code' is less than 1.",
  java: `int checksum(int code) {
    return code < 1
        ? 0
        : checksum(code / 10) + code % 10;
}`,
  python: `def checksum(code: int):
    digits = str(max(code, 0))
    return sum(map(int, digits))`,
  javascript: `function checksum(code) {
    if (code < 1) return 0;
    const digits = [...String(code)];
    return digits.reduce((all, one) => all + Number(one), 0);
}`,
};

const CONTAINS_SQUEEZED: Example = {
  explanation: CONTAINS.explanation,
  java: `// Linear search.
boolean contains(int[] values,int wanted){
  for(int i=0;i<values.length;i++)
  { if(values[i]==wanted){return true;} }
  return false; // not found
}`,
  python: `# Linear search.
def contains(values:list[int],
             wanted:int):
  for i in range( 0,len(values) ):

    if values[i]==wanted:
      return True
  return False  # not found`,
  javascript: `// Linear search.
function contains(values,wanted){
  for(let i=0;i<values.length;i++)
  { if(values[i]===wanted){return true;} }
  return false; // not found
}`,
};

const CAPPED_BOTH_WAYS = altered(
  CAPPED,
  "The method returns the sum of 'points' and 'bonus', limited to the range from 0 to 100.",
  [/return score;/, 'if (score < 0) {\n        return 0;\n    }\n    return score;'],
  [/return score$/, 'if score < 0:\n        return 0\n    return score'],
);

const POWER: Example = {
  explanation: "The method returns 'a' raised to the power of 'b', or 1 if 'b' is not positive.",
  java: `int power(int a, int b) {
    return b <= 0 ? 1 : a * power(a, b - 1);
}`,
  python: `def power(a: int, b: int):
    return 1 if b <= 0 else a * power(a, b - 1)`,
  javascript: `function power(a, b) {
    return b <= 0 ? 1 : a * power(a, b - 1);
}`,
};

export const QUESTIONS: readonly { pair: readonly [Example, Example]; answer: Answer; notes: string }[] = [
  {
    pair: [CONTAINS, CONTAINS_SQUEEZED],
    answer: 'T1',
    notes:
      'B looks very different, but only its spaces, line breaks and comments are new. The tokens are the same, in the same order.',
  },
  {
    pair: [DIGIT_SUM, CHECKSUM],
    answer: 'T4',
    notes:
      'No statement is shared, yet both add up the decimal digits of a number. Only what they compute makes them clones.',
  },
  {
    pair: [CAPPED, CAPPED_BOTH_WAYS],
    answer: 'T3',
    notes:
      'B is A with one more check, for scores below zero. A copy with statements added, removed or changed is type 3.',
  },
  {
    pair: [GCD_LOOP, POWER],
    answer: 'none',
    notes: 'They have the same parameters and little else: one finds a common divisor, and the other a power.',
  },
  {
    pair: [DIGIT_SUM, BIT_COUNT],
    answer: 'T2',
    notes:
      'Only names and literals differ. A adds decimal digits and B counts bits, but types 1 to 3 are about the text, not the job.',
  },
];
