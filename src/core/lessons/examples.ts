import type { TransformLanguage } from '../transform/catalogue.ts';

/** One function in the three languages. The explanation is model-written, and fits all three. */
export type Example = Record<TransformLanguage | 'explanation', string>;

/** The example with one piece of its text replaced, in whichever languages have it. */
export function altered(example: Example, explanation: string, ...changes: (readonly [RegExp, string])[]): Example {
  const alter = (code: string) => changes.reduce((text, [from, to]) => text.replace(from, to), code);
  return {
    explanation,
    java: alter(example.java),
    python: alter(example.python),
    javascript: alter(example.javascript),
  };
}

export const SUM_ABOVE: Example = {
  explanation:
    "The method returns the sum of the elements of 'values' that are greater than 'limit', or 0 if there are none.",
  java: `int sumAbove(int[] values, int limit) {
    int total = 0;
    for (int i = 0; i < values.length; i++) {
        if (values[i] > limit) {
            total += values[i];
        }
    }
    return total;
}`,
  python: `def sum_above(values: list[int], limit: int):
    total = 0
    for i in range(len(values)):
        if values[i] > limit:
            total += values[i]
    return total`,
  javascript: `function sumAbove(values, limit) {
    let total = 0;
    for (let i = 0; i < values.length; i++) {
        if (values[i] > limit) {
            total += values[i];
        }
    }
    return total;
}`,
};

export const SUM_RENAMED = altered(
  SUM_ABOVE,
  "The method returns the sum of those elements of 'prices' that are greater than 'floor', or 0 if there are none.",
  [/values/g, 'prices'],
  [/limit/g, 'floor'],
  [/total/g, 'bill'],
  [/\bi\b/g, 'k'],
);

export const SUM_GUARDED = altered(
  SUM_ABOVE,
  "The method returns the sum of the elements of 'values' that exceed 'limit', or 0 if 'values' is empty or none does.",
  [/\{\n/, '{\n    if (values.length == 0) return 0;\n'],
  [/:\n/, ':\n    if len(values) == 0:\n        return 0\n'],
  [/total \+= /, 'total = total + '],
);

export const SUM_FROM = altered(
  SUM_ABOVE,
  "The method returns the sum of the elements of 'values' that are greater than or equal to 'limit', or 0 if there are none.",
  [/> limit/, '>= limit'],
);

export const SUM_FILTERED: Example = {
  explanation: "The method returns the sum of the numbers in 'xs' that are larger than 'bar', or 0 if there are none.",
  java: `int bigOnes(int[] xs, int bar) {
    return Arrays.stream(xs)
        .filter(x -> x > bar)
        .sum();
}`,
  python: `def big_ones(xs: list[int], bar: int):
    return sum(x for x in xs if x > bar)`,
  javascript: `function bigOnes(xs, bar) {
    return xs
        .filter((x) => x > bar)
        .reduce((sum, x) => sum + x, 0);
}`,
};

export const GCD_LOOP: Example = {
  explanation: "The method returns the greatest common divisor of 'a' and 'b', or 'a' if 'b' is not positive.",
  java: `int gcd(int a, int b) {
    while (b > 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}`,
  python: `def gcd(a: int, b: int):
    while b > 0:
        rest = a % b
        a = b
        b = rest
    return a`,
  javascript: `function gcd(a, b) {
    while (b > 0) {
        const rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}`,
};

export const GCD_RECURSIVE: Example = {
  explanation: "The method returns the greatest common divisor of 'm' and 'n', or just 'm' when 'n' is not positive.",
  java: `int euclid(int m, int n) {
    return n > 0 ? euclid(n, m % n) : m;
}`,
  python: `def euclid(m: int, n: int):
    return euclid(n, m % n) if n > 0 else m`,
  javascript: `function euclid(m, n) {
    return n > 0 ? euclid(n, m % n) : m;
}`,
};

export const CONTAINS: Example = {
  explanation: "The method returns true if 'wanted' occurs in 'values', and false otherwise.",
  java: `boolean contains(int[] values, int wanted) {
    for (int i = 0; i < values.length; i++) {
        if (values[i] == wanted) {
            return true;
        }
    }
    return false;
}`,
  python: `def contains(values: list[int], wanted: int):
    for i in range(0, len(values)):
        if values[i] == wanted:
            return True
    return False`,
  javascript: `function contains(values, wanted) {
    for (let i = 0; i < values.length; i++) {
        if (values[i] === wanted) {
            return true;
        }
    }
    return false;
}`,
};

export const CONTAINS_LATER = altered(
  CONTAINS,
  "The method returns true if 'wanted' occurs in 'values' after the first element, and false otherwise.",
  [/0/, '1'],
);

export const CAPPED: Example = {
  explanation: "The method returns the sum of 'points' and 'bonus', or 100 if that is greater than 100.",
  java: `int grade(int points, int bonus) {
    int score = points + bonus;
    if (score > 100) {
        return 100;
    }
    return score;
}`,
  python: `def grade(points: int, bonus: int):
    score = points + bonus
    if score > 100:
        return 100
    return score`,
  javascript: `function grade(points, bonus) {
    const score = points + bonus;
    if (score > 100) {
        return 100;
    }
    return score;
}`,
};

export const CAPPED_EARLIER = altered(
  CAPPED,
  "The method returns the sum of 'points' and 'bonus', or 100 if that is 100 or more.",
  [/> 100/, '>= 100'],
);
