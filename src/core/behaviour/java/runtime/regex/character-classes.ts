import { characterTest, isWhitespace } from '../characters.ts';
import { unsupported } from '../machine.ts';

export type CharTest = (code: number) => boolean;

export const between =
  (low: number, high: number): CharTest =>
  (code) =>
    code >= low && code <= high;
export const negated =
  (test: CharTest): CharTest =>
  (code) =>
    !test(code);

const testsOf = (patterns: Record<string, RegExp>) =>
  new Map(Object.entries(patterns).map(([name, pattern]) => [name, characterTest(pattern)]));

const SPACE = /[ \t-\r]/;

/** By the letter after the backslash. Its capital is the complement. */
export const SHORTHANDS = testsOf({
  d: /\d/,
  w: /\w/,
  s: SPACE,
  h: /[ \t\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000]/,
  v: /[\n-\r\x85\u2028\u2029]/,
});

export const isLineEnd = characterTest(/[\n\r\x85\u2028\u2029]/);

const PROPERTIES = testsOf({
  Lower: /[a-z]/,
  Upper: /[A-Z]/,
  Alpha: /[a-zA-Z]/,
  Digit: /\d/,
  Alnum: /[a-zA-Z\d]/,
  Punct: /[!-/:-@[-`{-~]/,
  Graph: /[!-~]/,
  Print: /[ -~]/,
  Blank: /[ \t]/,
  Cntrl: /(?=\p{ASCII})\p{Cc}/u,
  XDigit: /[\da-fA-F]/,
  Space: SPACE,
  ASCII: /\p{ASCII}/u,
  IsAlphabetic: /\p{Alphabetic}/u,
  IsLetter: /\p{L}/u,
  IsDigit: /\p{Nd}/u,
  javaLowerCase: /\p{Lowercase}/u,
  javaUpperCase: /\p{Uppercase}/u,
}).set('javaWhitespace', isWhitespace);

const CATEGORY = /^(?:Is)?(L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfso]?)$/;

/** `\p{name}`. */
export function propertyTest(name: string): CharTest {
  const category = CATEGORY.exec(name)?.[1];
  if (category) return characterTest(new RegExp(`\\p{${category}}`, 'u'));
  return PROPERTIES.get(name) ?? unsupported(`\\p{${name}} in a regular expression`);
}

/** Case-insensitive matching is ASCII's unless UNICODE_CASE is on, which is not supported. */
export function ignoringCase(test: CharTest): CharTest {
  return (code) => test(code) || (code < 128 && (code | 32) >= 97 && (code | 32) <= 122 && test(code ^ 32));
}
