import { Cursor, noSuchElement } from '../runtime/collections/collection.ts';
import { allocate, spend } from '../runtime/machine.ts';
import { JObject, nonNull, type Ref } from '../runtime/objects.ts';
import { newString } from '../runtime/strings.ts';
import { libraryClass } from '../types/classes.ts';
import { declare } from './table.ts';

class Tokenizer extends Cursor {
  private position = 0;

  constructor(
    private readonly text: string,
    public delimiters: string | null = ' \t\n\r\f',
    private readonly givesDelimiters = false,
  ) {
    super();
  }

  override get cls() {
    return libraryClass('StringTokenizer');
  }

  /** Where the run of delimiters, or of other characters, from `start` ends. */
  private endOfRun(start: number, isDelimiter: boolean): number {
    const delimiters = new Set(nonNull(this.delimiters));
    let end = start;
    for (const letter of this.text.slice(start)) {
      if (delimiters.has(letter) !== isDelimiter) break;
      end += letter.length;
    }
    spend(1 + ((end - start + delimiters.size) >> 2));
    return end;
  }

  private tokenFrom(position: number): { start: number; end: number } | undefined {
    const afterDelimiters = this.endOfRun(position, true);
    const start = this.givesDelimiters ? position : afterDelimiters;
    if (start >= this.text.length) return undefined;
    const [letter] = this.text.slice(start);
    return { start, end: Math.max(this.endOfRun(start, false), start + letter.length) };
  }

  hasNext(): boolean {
    return this.tokenFrom(this.position) !== undefined;
  }

  next(): Ref {
    const { start, end } = this.tokenFrom(this.position) ?? noSuchElement();
    this.position = end;
    return newString(this.text.slice(start, end));
  }

  count(): number {
    let count = 0;
    if (this.position >= this.text.length) return 0;
    for (let token = this.tokenFrom(this.position); token; token = this.tokenFrom(token.end)) count++;
    return count;
  }
}

const newTokenizer = (...args: ConstructorParameters<typeof Tokenizer>) => new Tokenizer(...args);

declare<Tokenizer>('class java.util.StringTokenizer extends Enumeration<Object>').add({
  'new(String)': newTokenizer,
  'new(String, String?)': newTokenizer,
  'new(String, String?, boolean)': newTokenizer,
  'boolean hasMoreTokens()': (self) => self.hasNext(),
  'String nextToken()': (self) => self.next(),
  'String nextToken(String?)': (self, delimiters) => Object.assign(self, { delimiters }).next(),
  'int countTokens()': (self) => self.count(),
});

class Joiner extends JObject {
  readonly cls = libraryClass('StringJoiner');
  private joined?: string;
  whenEmpty?: string;

  constructor(
    private readonly separator: string,
    private readonly prefix = '',
    private readonly suffix = '',
  ) {
    super();
  }

  add(part: string): this {
    allocate(part.length + this.separator.length);
    this.joined = this.joined === undefined ? part : this.joined + this.separator + part;
    return this;
  }

  override show(): string {
    return (this.joined === undefined ? this.whenEmpty : undefined) ?? this.prefix + (this.joined ?? '') + this.suffix;
  }
}

declare<Joiner>('class java.util.StringJoiner').add({
  'new(CharSequence)': (separator) => new Joiner(separator),
  'new(CharSequence, CharSequence, CharSequence)': (...parts) => new Joiner(...parts),
  'Self add(CharSequence?)': (self, part) => self.add(part ?? 'null'),
  'Self setEmptyValue(CharSequence)': (self, whenEmpty) => Object.assign(self, { whenEmpty }),
  'int length()': (self) => self.show().length,
});
