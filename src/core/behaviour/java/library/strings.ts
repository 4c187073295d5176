import type { JArray } from '../runtime/arrays.ts';
import { textMaker } from '../runtime/boxes.ts';
import { isWhitespace, strip, trim } from '../runtime/characters.ts';
import { decode, encode } from '../runtime/charsets.ts';
import type { Locale } from '../runtime/constants.ts';
import { formatted } from '../runtime/formatting.ts';
import { scan, unsupported } from '../runtime/machine.ts';
import { checkCast, Lambda, nonNull, type Ref, show } from '../runtime/objects.ts';
import { compilePattern, Matcher } from '../runtime/regex/pattern.ts';
import { Stream, streamOf } from '../runtime/streams.ts';
import { charsOfText, freshString, JString, joinTexts, newString, textOfChars } from '../runtime/strings.ts';
import {
  charAt,
  checkRange,
  codePointAt,
  codePointBefore,
  codePointsOf,
  compareIgnoringCase,
  copyChars,
  indexOf,
  isCodePoint,
  lastIndexOf,
  repeat,
  replaceText,
  someChars,
  substring,
} from '../runtime/texts.ts';
import { libraryClass } from '../types/classes.ts';
import { PRINTED_TYPES } from './system.ts';
import { declare } from './table.ts';

const intStream = (codes: number[]) => new Stream(libraryClass('IntStream'), codes, codes.length);
const matcher = (text: string, regex: string) => new Matcher(compilePattern(regex), text);
const textOf = (value: unknown) => nonNull(value as Ref).show();
const hasAt = (text: string, part: string, at: number) => at >= 0 && at <= text.length && text.startsWith(part, at);

function regionMatches(
  a: string,
  ignoresCase: boolean,
  from: number,
  other: string | null,
  start: number,
  length: number,
) {
  if (!ignoresCase) nonNull(other);
  if (from < 0 || start < 0 || from + length > a.length) return false;
  const b = nonNull(other);
  if (start + length > b.length) return false;
  const [x, y] = [a.substr(from, length), b.substr(start, length)];
  return ignoresCase ? compareIgnoringCase(x, y) === 0 : x === y;
}

function inLocale(text: string, { language }: Locale): string {
  return /^(tr|az|lt)$/.test(language) ? unsupported('Turkish or Lithuanian letter case') : text;
}

/** The JDK finds the end of a word, where sigma has a form of its own, by other rules than JavaScript's. */
function lowerCase(text: string): string {
  return text.includes('Σ') && /[^\p{L} ]/u.test(text) ? unsupported('a sigma in lower case') : text.toLowerCase();
}

const format = (template: string, args: JArray<Ref> | null) =>
  formatted(template, args?.items ?? unsupported('a null array of values to format'));

function linesOf(text: string): Stream {
  scan(text.length);
  const lines = text.split(/\r\n?|\n/);
  return streamOf((lines.at(-1) === '' ? lines.slice(0, -1) : lines).map(newString));
}

function someBytes(bytes: readonly number[], from: number, count: number): number[] {
  checkRange(from, from + count, bytes.length);
  return bytes.slice(from, from + count);
}

declare<string>('interface java.lang.CharSequence').add({
  'int length()': (text) => text.length,
  'boolean isEmpty()': (text) => text === '',
  'char charAt(int)': charAt,
  'CharSequence subSequence(int, int)': substring,
  'IntStream chars()': (text) => intStream(charsOfText(text)),
  'IntStream codePoints()': (text) => intStream(codePointsOf(text)),
});

const strings = declare<string>('class java.lang.String extends CharSequence, Comparable<String>, Serializable').add({
  'new()': () => freshString(''),
  'new(CharSequence)': freshString,
  'new(char[])': (chars) => freshString(textOfChars(chars.items)),
  'new(char[], int, int)': (chars, from, count) => freshString(someChars(chars, from, count)),
  'new(byte[])': (bytes) => decode(bytes.items),
  'new(byte[], String)': (bytes, charset) => decode(bytes.items, charset),
  'new(byte[], Charset)': (bytes, charset) => decode(bytes.items, charset.name),
  'new(byte[], int, int)': (bytes, from, count) => decode(someBytes(bytes.items, from, count)),
  // The charset is looked up before the range is checked.
  'new(byte[]?, int, int, String)': (bytes, from, count, charset) =>
    decode([], charset) + decode(someBytes(nonNull(bytes).items, from, count), charset),
  'static Comparator<String> CASE_INSENSITIVE_ORDER': new Lambda(libraryClass('Comparator'), (a, b) =>
    compareIgnoringCase(textOf(a), textOf(b)),
  ),
  'static String valueOf(Object)': (value) => (value instanceof JString ? value : show(value)),
  'static String valueOf|copyValueOf(char[])': (chars) => textOfChars(chars.items),
  'static String valueOf|copyValueOf(char[], int, int)': someChars,
  'static String join(CharSequence, CharSequence...)': (separator, parts) => joinTexts(parts.items, separator, show),
  'static String join(CharSequence, Iterable)': (separator, parts) =>
    joinTexts(parts, separator, (part) => show(checkCast(part, libraryClass('CharSequence')))),
  'static String format(String, Object...?)': format,
  'static String format(Locale?, String, Object...?)': (locale, template, args) =>
    /^(en(_US|_GB)?)?$/.test(locale?.show() ?? '') ? format(template, args) : unsupported('formats outside English'),
  'String formatted(Object...?)': format,
  'int length()': (text) => text.length,
  'char charAt(int)': charAt,
  'int codePointAt(int)': codePointAt,
  'int codePointBefore(int)': codePointBefore,
  'int codePointCount(int, int)': (text, from, to) => {
    checkRange(from, to, text.length, 'IndexOutOfBoundsException');
    return codePointsOf(text.slice(from, to)).length;
  },
  'String toString()': (text) => text,
  'String substring(int)': substring,
  'String substring(int, int)': substring,
  'String concat(String)': (text, other) => text + other,
  'String repeat(int)': repeat,
  'String trim()': trim,
  'String strip()': (text) => strip(text, isWhitespace),
  'String stripLeading()': (text) => strip(text, isWhitespace, 'start'),
  'String stripTrailing()': (text) => strip(text, isWhitespace, 'end'),
  'boolean isBlank()': (text) => strip(text, isWhitespace) === '',
  'String toLowerCase()': lowerCase,
  'String toUpperCase()': (text) => text.toUpperCase(),
  'String toLowerCase(Locale)': (text, locale) => lowerCase(inLocale(text, locale)),
  'String toUpperCase(Locale)': (text, locale) => inLocale(text, locale).toUpperCase(),
  'boolean contentEquals(CharSequence)': (text, other) => text === other,
  'boolean equalsIgnoreCase(String?)': (text, other) => other !== null && compareIgnoringCase(text, other) === 0,
  'int compareToIgnoreCase(String)': compareIgnoringCase,
  'boolean regionMatches(int, String?, int, int)': (text, ...rest) => regionMatches(text, false, ...rest),
  'boolean regionMatches(boolean, int, String?, int, int)': regionMatches,
  'boolean startsWith(String)': (text, prefix) => text.startsWith(prefix),
  'boolean startsWith(String?, int)': (text, prefix, at) => at >= 0 && hasAt(text, nonNull(prefix), at),
  'boolean endsWith(String)': (text, suffix) => text.endsWith(suffix),
  'boolean contains(CharSequence)': (text, part) => indexOf(text, part) >= 0,
  'int indexOf(String)': indexOf,
  'int indexOf(String, int)': indexOf,
  'int lastIndexOf(String)': lastIndexOf,
  'int lastIndexOf(String, int)': lastIndexOf,
  'int indexOf(int)': ofCodePoint(indexOf),
  'int indexOf(int, int)': ofCodePoint(indexOf),
  'int lastIndexOf(int)': ofCodePoint(lastIndexOf),
  'int lastIndexOf(int, int)': ofCodePoint(lastIndexOf),
  'String replace(char, char)': (text, old, code) =>
    replaceText(text, String.fromCharCode(old), String.fromCharCode(code)),
  'String replace(CharSequence, CharSequence)': replaceText,
  'boolean matches(String)': (text, regex) => matcher(text, regex).matches(),
  'String replaceAll(String, String?)': (text, regex, replacement) => matcher(text, regex).replace(replacement, true),
  'String replaceFirst(String, String?)': (text, regex, replacement) =>
    matcher(text, regex).replace(nonNull(replacement), false),
  'String[] split(String)': (text, regex) => compilePattern(regex).split(text, 0),
  'String[] split(String, int)': (text, regex, limit) => compilePattern(regex).split(text, limit),
  'Stream<String> lines()': linesOf,
  'char[] toCharArray()': charsOfText,
  'void getChars(int, int, char[]?, int)': (text, from, to, target, at) => {
    checkRange(from, to, text.length);
    copyChars(text, from, to, nonNull(target), at);
  },
  'byte[] getBytes()': encode,
  'byte[] getBytes(String)': encode,
  'byte[] getBytes(Charset)': (text, charset) => encode(text, charset.name),
});
for (const type of PRINTED_TYPES) strings.for<never>(type).add({ 'static String valueOf($)': textMaker(type) });

function ofCodePoint(search: typeof indexOf) {
  return (text: string, code: number, from?: number) =>
    isCodePoint(code) ? search(text, String.fromCodePoint(code), from) : -1;
}
