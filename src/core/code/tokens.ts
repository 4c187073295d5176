import { hashText, hashWords } from './hash.ts';
import type { LanguageId } from './language-ids.ts';
import { DOUBLE_QUOTED, type Lexicon } from './languages/language.ts';
import { LANGUAGES } from './languages.ts';

export const Kind = { symbol: 0, keyword: 1, name: 2, number: 3, string: 4, import: 5 } as const;

/** Tokens as columns. */
export interface Tokens {
  readonly count: number;
  readonly kind: Uint8Array;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** A hash of the token's text. */
  readonly text: Int32Array;
  /** For the first token of a line, its indentation; otherwise -1. */
  readonly indent: Int32Array;
}

interface Scanner {
  readonly comment: RegExp;
  readonly string: RegExp;
  readonly imports: RegExp;
  readonly keywords: Set<number>;
}

/** For code in an unknown language. Nothing is taken for a comment, so nothing is lost. */
const PLAIN: Lexicon = {
  comments: [],
  strings: [DOUBLE_QUOTED],
  keywords: 'begin case class def do else end for function if return switch then while',
  endsAtLineBreak: true,
};

export const lexiconOf = (language: LanguageId | undefined): Lexicon =>
  language ? LANGUAGES[language].lexicon : PLAIN;

const scanners = new Map<Lexicon, Scanner>();

function scannerFor(lexicon: Lexicon): Scanner {
  // Each pattern's named group becomes its own, as one name may not stand twice in a regular expression.
  const anyOf = (patterns: readonly RegExp[]) =>
    new RegExp(
      patterns.map(({ source }, index) => source.replaceAll('<fence>', `<fence${index}>`)).join('|') || '(?!)',
      'my',
    );
  const scanner = scanners.get(lexicon) ?? {
    comment: anyOf(lexicon.comments),
    string: anyOf(lexicon.strings),
    imports: anyOf(lexicon.imports ? [lexicon.imports] : []),
    keywords: hashWords(lexicon.keywords),
  };
  scanners.set(lexicon, scanner);
  return scanner;
}

const CONSTANTS = hashWords('true false null nil nullptr NULL None True False undefined');
const IMPORT_WORDS = hashWords('import package using use from namespace require require_relative');
const NUMBER = /0[xX][\w.]*|\d*(?:\.(?![.a-zA-Z_]{2}|\.))?(?:[eE][+-]\d|\w|'\d)*/y;
/** `>>` is left as two tokens, since it also closes two lists of type arguments. */
const OPERATOR = /[=!]==|[-+*/%&|^<>=!:]=|\+\+|--|&&|\|\||<<|->|=>|::|[\ud800-\udbff][\udc00-\udfff]|[\s\S]/y;

const Class = { other: 0, space: 1, lineBreak: 2, letter: 3, digit: 4, lone: 5, quote: 6 } as const;
const CLASS_PATTERNS = [/(?!)/, /[^\S\r\n]|\u200b/, /[\r\n]/, /[\p{L}\p{M}_$]/u, /\d/, /[(){}[\];,]/, /["'#]/];
const UNKNOWN = 255;
const classes = new Uint8Array(0x10000).fill(UNKNOWN);

function classOf(unit: number): number {
  if (classes[unit] === UNKNOWN) {
    classes[unit] = Math.max(
      Class.other,
      CLASS_PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(unit))),
    );
  }
  return classes[unit];
}

/** Where a match that starts at `position` ends, or 0. */
function matchEnd(pattern: RegExp, code: string, position: number): number {
  pattern.lastIndex = position;
  return pattern.test(code) && pattern.lastIndex > position ? pattern.lastIndex : 0;
}

function columns(capacity: number) {
  const numbers = () => new Int32Array(capacity);
  return { kind: new Uint8Array(capacity), start: numbers(), end: numbers(), text: numbers(), indent: numbers() };
}

/** So many cells after the last token are blank, and hold nothing of the code before. */
const LOOKAHEAD = 2;
const SHARED_CAPACITY = 1 << 16;
const shared = columns(SHARED_CAPACITY);

/**
 * Splits code into tokens in one pass, with no parse: it is ten times as fast, and no syntax error or depth stops it.
 * To spare an allocation for each function of a code base, the columns are only good until the next call.
 */
export function tokenize(
  code: string,
  language: LanguageId | undefined,
  onComment?: (start: number, end: number) => void,
): Tokens {
  const { comment, string, imports, keywords } = scannerFor(lexiconOf(language));
  const tokens = code.length + LOOKAHEAD <= SHARED_CAPACITY ? shared : columns(code.length + LOOKAHEAD);
  let count = 0;
  let indent = 0;
  let start = 0;
  while (start < code.length) {
    const unit = code.charCodeAt(start);
    const first = classOf(unit);
    if (first === Class.space || first === Class.lineBreak) {
      if (first === Class.lineBreak) indent = 0;
      else if (indent >= 0) indent += unit === 9 ? 8 - (indent % 8) : 1;
      start++;
      continue;
    }
    let end = start + 1;
    let kind: number = Kind.symbol;
    let mayOpen = first === Class.other || first === Class.quote;
    if (first === Class.letter) {
      let next = Class.space as number;
      for (; end < code.length; end++) {
        next = classOf(code.charCodeAt(end));
        if (next !== Class.letter && next !== Class.digit) break;
      }
      kind = Kind.name;
      // A short word before a quote may be a string's prefix.
      mayOpen = next === Class.quote && end - start <= 2;
    } else if (
      first === Class.digit ||
      (unit === 46 && classOf(code.charCodeAt(end)) === Class.digit && code[start - 1] !== '.')
    ) {
      end = matchEnd(NUMBER, code, start) || end;
      kind = Kind.number;
      mayOpen = false;
    }
    if (mayOpen) {
      const commentEnd = matchEnd(comment, code, start);
      if (commentEnd) {
        onComment?.(start, commentEnd);
        // A backslash joins its line to the next.
        start =
          unit === 92 ? commentEnd + (code[commentEnd] === '\r' && code[commentEnd + 1] === '\n' ? 2 : 1) : commentEnd;
        continue;
      }
      const stringEnd = matchEnd(string, code, start);
      if (stringEnd) kind = Kind.string;
      end = stringEnd || (kind === Kind.symbol ? matchEnd(OPERATOR, code, start) : end);
    }
    let text = kind === Kind.string ? hashString(code, start, end) : hashText(code, start, end);
    if (kind === Kind.name) kind = keywords.has(text) ? Kind.keyword : CONSTANTS.has(text) ? Kind.number : kind;
    if ((indent >= 0 || code[tokens.start[count - 1]] === ';') && (unit === 35 || IMPORT_WORDS.has(text))) {
      const importEnd = matchEnd(imports, code, start);
      if (importEnd)
        [kind, end, text] = [Kind.import, importEnd, hashText(code.slice(start, importEnd).replace(/\s/g, ''))];
    }
    tokens.kind[count] = kind;
    tokens.start[count] = start;
    tokens.end[count] = end;
    tokens.text[count] = text;
    tokens.indent[count++] = indent;
    indent = -1;
    start = end;
  }
  for (let after = count; after < count + LOOKAHEAD; after++) tokens.kind[after] = tokens.text[after] = 0;
  return { count, kind: tokens.kind, start: tokens.start, end: tokens.end, text: tokens.text, indent: tokens.indent };
}

/** A string of several lines is the same whatever the file's line ends and indentation. */
export function hashString(code: string, start: number, end: number): number {
  return hashText(code.slice(start, end).replace(/[\r\n]\s*/g, '\n'));
}
