import { spend, unsupported } from '../machine.ts';
import { raise } from '../objects.ts';
import {
  between,
  type CharTest,
  ignoringCase,
  isLineEnd,
  negated,
  propertyTest,
  SHORTHANDS,
} from './character-classes.ts';

export const FLAGS = { CASE_INSENSITIVE: 2, MULTILINE: 8, LITERAL: 16, DOTALL: 32 };
const FLAG_LETTERS = new Map(Object.entries({ i: FLAGS.CASE_INSENSITIVE, m: FLAGS.MULTILINE, s: FLAGS.DOTALL }));
const CONTROLS = new Map(Object.entries({ t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 }));

export type Anchor = 'A' | 'z' | 'Z' | 'b' | 'B' | 'lineStart' | 'lineEnd';
type Mode = 'greedy' | 'lazy' | 'possessive';

export type Term =
  | { readonly kind: 'char'; readonly test: CharTest }
  | { readonly kind: 'anchor'; readonly anchor: Anchor }
  | { readonly kind: 'sequence' | 'choice'; readonly terms: readonly Term[] }
  | { readonly kind: 'group'; readonly index: number; readonly term: Term }
  | { readonly kind: 'atomic'; readonly term: Term }
  | { readonly kind: 'look'; readonly isBehind: boolean; readonly isNegative: boolean; readonly term: Term }
  | { readonly kind: 'reference'; readonly index: number }
  | { readonly kind: 'repeat'; readonly term: Term; readonly min: number; readonly max: number; readonly mode: Mode };

const NOTHING: Term = { kind: 'sequence', terms: [] };
const malformed = () => raise('PatternSyntaxException');

const quoted = (text: string) => text.replace(/[^\w\x80-\uffff]/g, '\\$&');

/** Reads java.util.regex's syntax. */
export class PatternParser {
  groupCount = 0;
  readonly groupNames = new Map<string, number>();
  private readonly source: string;
  private at = 0;

  constructor(
    source: string,
    private flags: number,
  ) {
    const unquote = (whole: string, text?: string) => (text === undefined ? whole : quoted(text));
    this.source = flags & FLAGS.LITERAL ? quoted(source) : source.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, unquote);
  }

  parse(): Term {
    const term = this.choice();
    return this.at < this.source.length ? malformed() : term;
  }

  private take(text: string): boolean {
    const isNext = this.source.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  /** The pattern must be sticky. */
  private read(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private codePoint(): number {
    const code = this.source.codePointAt(this.at) ?? malformed();
    this.at += code > 0xffff ? 2 : 1;
    return code;
  }

  private choice(): Term {
    const terms = [this.sequence()];
    while (this.take('|')) terms.push(this.sequence());
    return terms.length === 1 ? terms[0] : { kind: 'choice', terms };
  }

  private sequence(): Term {
    const terms: Term[] = [];
    while (this.at < this.source.length && !'|)'.includes(this.source[this.at])) terms.push(this.repeated(this.atom()));
    return terms.length === 1 ? terms[0] : { kind: 'sequence', terms };
  }

  private repeated(term: Term): Term {
    const match = this.read(/([*+?])|\{(\d+)(,(\d*))?\}/y);
    if (!match) return this.source[this.at] === '{' ? malformed() : term;
    const [, sign, least, comma, most] = match;
    const min = sign ? Number(sign === '+') : Number(least);
    const open = sign === '?' ? 1 : Number(most || Number.POSITIVE_INFINITY);
    const max = sign || comma ? open : min;
    if (max < min || min >= 2 ** 31 || Number(most) >= 2 ** 31) malformed();
    const mode = this.take('?') ? 'lazy' : this.take('+') ? 'possessive' : 'greedy';
    return { kind: 'repeat', term, min, max, mode };
  }

  private range(low: number, high = low): CharTest {
    return this.flags & FLAGS.CASE_INSENSITIVE ? ignoringCase(between(low, high)) : between(low, high);
  }

  private atom(): Term {
    const isMultiline = this.flags & FLAGS.MULTILINE;
    if (this.take('(')) return this.group();
    if (this.take('[')) return { kind: 'char', test: this.characterClass() };
    if (this.take('.')) return { kind: 'char', test: this.flags & FLAGS.DOTALL ? () => true : negated(isLineEnd) };
    if (this.take('^')) return { kind: 'anchor', anchor: isMultiline ? 'lineStart' : 'A' };
    if (this.take('$')) return { kind: 'anchor', anchor: isMultiline ? 'lineEnd' : 'Z' };
    if (this.read(/[*+?]/y)) return malformed();
    if (this.source[this.at] === '{') return NOTHING;
    const anchor = this.read(/\\([AzZbB])/y)?.[1];
    if (anchor) return { kind: 'anchor', anchor: anchor as Anchor };
    if (this.take('\\R')) return new PatternParser('(?:\\r\\n|\\v)', 0).parse();
    const reference = this.read(/\\([1-9])|\\k<(\w+)>/y);
    if (reference) return this.reference(reference);
    const member = this.member();
    return { kind: 'char', test: typeof member === 'number' ? this.range(member) : member };
  }

  private reference([, digit, name]: RegExpExecArray): Term {
    if (this.groupCount > 9 || this.flags & FLAGS.CASE_INSENSITIVE) unsupported('this back reference');
    return { kind: 'reference', index: digit ? Number(digit) : (this.groupNames.get(name) ?? malformed()) };
  }

  private group(): Term {
    const outerFlags = this.flags;
    const content = () => {
      const term = this.choice();
      this.flags = outerFlags;
      return this.take(')') ? term : malformed();
    };
    const look = this.read(/\?(<?)([=!])/y);
    if (look) return { kind: 'look', isBehind: look[1] === '<', isNegative: look[2] === '!', term: content() };
    if (this.take('?>')) return { kind: 'atomic', term: content() };
    const flags = this.read(/\?([imsduxUc]*)(?:-([imsduxUc]*))?([:)])/y);
    if (flags) {
      const bit = (letter: string) =>
        FLAG_LETTERS.get(letter) ?? unsupported(`the flag ${letter} of a regular expression`);
      for (const letter of flags[1]) this.flags |= bit(letter);
      for (const letter of flags[2] ?? '') this.flags &= ~bit(letter);
      if (flags[3] === ':') return content();
      return /[*+?]/.test(this.source[this.at] ?? '') ? malformed() : NOTHING;
    }
    const name = this.read(/\?<([a-zA-Z][a-zA-Z\d]*)>/y)?.[1];
    const index = ++this.groupCount;
    if (name && this.groupNames.has(name)) malformed();
    if (name) this.groupNames.set(name, index);
    return { kind: 'group', index, term: content() };
  }

  /** One character, or a class that a backslash begins. */
  private member(): number | CharTest {
    if (!this.take('\\')) return this.codePoint();
    const number = this.read(/0([0-3][0-7]{2}|[0-7]{1,2})|x([\da-fA-F]{2})|u([\da-fA-F]{4})|x\{([\da-fA-F]{1,5})\}/y);
    if (number) return Number.parseInt(number.slice(1).join(''), number[1] ? 8 : 16);
    const property = this.read(/([pP])(?:\{([^}]+)\}|([^{]))/y);
    if (property) {
      if (this.flags & FLAGS.CASE_INSENSITIVE) unsupported('\\p in a case-insensitive regular expression');
      const test = propertyTest(property[2] ?? property[3]);
      return property[1] === 'P' ? negated(test) : test;
    }
    const letter = this.read(/[a-zA-Z\d]/y)?.[0];
    if (!letter) return this.codePoint();
    const shorthand = SHORTHANDS.get(letter.toLowerCase());
    if (shorthand) return letter < 'a' ? negated(shorthand) : shorthand;
    if (letter === 'c') return this.codePoint() ^ 64;
    if ('GXN'.includes(letter)) unsupported(`\\${letter} in a regular expression`);
    return CONTROLS.get(letter) ?? malformed();
  }

  private classItem(): CharTest {
    if (this.take('[')) return this.characterClass();
    const low = this.member();
    if (typeof low !== 'number') return low;
    if (!this.read(/-(?![[\]])/y)) return this.range(low);
    const high = this.member();
    return typeof high === 'number' && high >= low ? this.range(low, high) : malformed();
  }

  private characterClass(): CharTest {
    const isNegated = this.take('^');
    const unions: CharTest[][] = [[]];
    do {
      if (this.take('&&')) unions.push([]);
      else unions[unions.length - 1].push(this.classItem());
    } while (!this.take(']'));
    if (unions.some((union) => union.length === 0)) unsupported('&& with an empty side in a regular expression');
    const cost = unions.flat().length >> 2;
    return (code) => {
      spend(cost);
      return unions.every((union) => union.some((test) => test(code))) !== isNegated;
    };
  }
}
