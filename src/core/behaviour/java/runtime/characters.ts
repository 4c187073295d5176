import { spend } from './machine.ts';

/** Tests a code point against a class of characters. ASCII, which is most of any input, is looked up. */
export function characterTest(pattern: RegExp): (code: number) => boolean {
  const ascii: boolean[] = new Array(128);
  return (code) => {
    if (code < 0 || code > 0x10ffff) return false;
    if (code >= 128) return pattern.test(String.fromCodePoint(code));
    ascii[code] ??= pattern.test(String.fromCharCode(code));
    return ascii[code];
  };
}

export const isDigit = characterTest(/\p{Nd}/u);
export const isLetterOrDigit = characterTest(/[\p{L}\p{Nd}]/u);
export const isSpaceChar = characterTest(/\p{Z}/u);

const NO_BREAK_SPACES = [0xa0, 0x2007, 0x202f];

export function isWhitespace(code: number): boolean {
  if (code <= 32) return code >= 28 || (code >= 9 && code <= 13);
  return isSpaceChar(code) && !NO_BREAK_SPACES.includes(code);
}

/** The mapping where it is to one code point, as Character's are. */
function mapped(code: number, change: (text: string) => string): number {
  if (code < 0 || code > 0x10ffff) return code;
  const [first, second] = change(String.fromCodePoint(code));
  return second ? code : (first.codePointAt(0) as number);
}

const DOTTED_I = 0x130;

export function toLowerCase(code: number): number {
  if (code < 128) return code >= 65 && code <= 90 ? code + 32 : code;
  return code === DOTTED_I ? 105 : mapped(code, (text) => text.toLowerCase());
}

export function toUpperCase(code: number): number {
  if (code < 128) return code >= 97 && code <= 122 ? code - 32 : code;
  // Greek letters with an iota below have a capital of one code point, though strings map them to two.
  const capital = code >= 0x1f80 && code <= 0x1ff3 && [code + 8, code + 9].find((other) => toLowerCase(other) === code);
  return capital || mapped(code, (text) => text.toUpperCase());
}

const LETTER_DIGIT_STARTS = [65, 97, 0xff21, 0xff41];

/** Character.digit. Every script's ten digits stand in a row, from its zero. */
export function digitValue(code: number, radix: number): number {
  let value = -1;
  if (isDigit(code)) {
    let zero = code;
    while (isDigit(zero - 1)) zero--;
    value = (code - zero) % 10;
  } else {
    const start = LETTER_DIGIT_STARTS.find((first) => code >= first && code < first + 26);
    if (start) value = code - start + 10;
  }
  return radix >= 2 && radix <= 36 && value < radix ? value : -1;
}

export const isHighSurrogate = (code: number) => code >= 0xd800 && code <= 0xdbff;
export const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

/** Cuts the characters that pass the test from the chosen ends. */
export function strip(text: string, test: (code: number) => boolean, ends: 'both' | 'start' | 'end' = 'both'): string {
  let [from, to] = [0, text.length];
  if (ends !== 'end') while (from < to && test(text.charCodeAt(from))) from++;
  if (ends !== 'start') while (from < to && test(text.charCodeAt(to - 1))) to--;
  spend((text.length - to + from) >> 2);
  return text.slice(from, to);
}

export const trim = (text: string) => strip(text, (code) => code <= 32);
