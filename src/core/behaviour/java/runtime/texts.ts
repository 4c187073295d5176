import type { JArray } from './arrays.ts';
import { isHighSurrogate, isLowSurrogate, toLowerCase, toUpperCase } from './characters.ts';
import { allocate, scan, spend } from './machine.ts';
import { raise } from './objects.ts';
import { textOfChars } from './strings.ts';

// What String and StringBuilder both do with their text.

export const outsideText = (): never => raise('StringIndexOutOfBoundsException');

export function checkRange(
  from: number,
  to: number,
  length: number,
  exception = 'StringIndexOutOfBoundsException',
): void {
  if (from < 0 || from > to || to > length) raise(exception);
}

export const charAt = (text: string, index: number) =>
  index >= 0 && index < text.length ? text.charCodeAt(index) : outsideText();
export const codePointAt = (text: string, index: number) =>
  index >= 0 && index < text.length ? text.codePointAt(index) : outsideText();

export function codePointBefore(text: string, index: number): number | undefined {
  const last = charAt(text, index - 1);
  return isLowSurrogate(last) && isHighSurrogate(text.charCodeAt(index - 2)) ? text.codePointAt(index - 2) : last;
}

export function codePointsOf(text: string): number[] {
  spend(text.length >> 2);
  return Array.from(text, (letter) => letter.codePointAt(0) as number);
}

export const isCodePoint = (code: number) => code >= 0 && code <= 0x10ffff;
export const textOfCodePoint = (code: number) =>
  isCodePoint(code) ? String.fromCodePoint(code) : raise('IllegalArgumentException');

export function substring(text: string, from: number, to = text.length): string {
  checkRange(from, to, text.length);
  return text.slice(from, to);
}

export function someChars({ items }: JArray<number>, from: number, count: number, exception?: string): string {
  checkRange(from, from + count, items.length, exception);
  return textOfChars(items, from, from + count);
}

export function copyChars(
  text: string,
  from: number,
  to: number,
  { items }: JArray<number>,
  at: number,
  exception?: string,
): void {
  checkRange(at, at + to - from, items.length, exception);
  spend((to - from) >> 2);
  for (let i = from; i < to; i++) items[at + i - from] = text.charCodeAt(i);
}

/** A search may compare every character of the one with every character of the other. */
const payForSearch = (text: string, wanted: string) => scan(text.length * (1 + (wanted.length >> 3)));

export function indexOf(text: string, wanted: string, from = 0): number {
  const index = text.indexOf(wanted, from);
  scan(Math.max(0, (index < 0 ? text.length : index) - Math.max(0, from)) * (1 + (wanted.length >> 3)));
  return index;
}

export function lastIndexOf(text: string, wanted: string, from = text.length): number {
  payForSearch(text, wanted);
  return from < 0 ? -1 : text.lastIndexOf(wanted, from);
}

export function replaceText(text: string, wanted: string, replacement: string): string {
  payForSearch(text, wanted);
  const parts = wanted ? text.split(wanted) : ['', ...text.split(''), ''];
  allocate((parts.length - 1) * replacement.length);
  return parts.join(replacement);
}

export function repeat(text: string, count: number): string {
  if (count < 0) raise('IllegalArgumentException', `count is negative: ${count}`);
  allocate(text.length * count);
  return text.repeat(count);
}

const folded = (code: number) => toLowerCase(toUpperCase(code));

export function compareIgnoringCase(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  spend(shared >> 2);
  for (let i = 0; i < shared; i++) {
    const difference = folded(a.charCodeAt(i)) - folded(b.charCodeAt(i));
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}
