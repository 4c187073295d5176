import { type JClass, STRING } from '../types/classes.ts';
import { allocate, scan, spend } from './machine.ts';
import { JObject, peerOf, type Ref } from './objects.ts';

/** A String is an object, not a JS string, because `==` tells equal strings apart. */
export class JString extends JObject {
  constructor(readonly text: string) {
    super();
  }

  get cls(): JClass {
    return STRING.cls;
  }

  override equals(other: Ref): boolean {
    scan(this.text.length);
    return other instanceof JString && other.text === this.text;
  }

  override hash(): number {
    const { text } = this;
    spend(text.length >> 2);
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
    return hash;
  }

  override show(): string {
    return this.text;
  }

  override compareTo(other: Ref): number {
    return compareText(this.text, peerOf(this, other).text);
  }
}

export const EMPTY_STRING = new JString('');

export function freshString(text: string): JString {
  allocate(text.length);
  return new JString(text);
}

/** A string as the JDK's methods give it: an empty result is the interned "". */
export const newString = (text: string) => (text === '' ? EMPTY_STRING : freshString(text));

function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  spend(shared >> 2);
  for (let i = 0; i < shared; i++) {
    const difference = a.charCodeAt(i) - b.charCodeAt(i);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

export function textOfChars(codes: readonly number[], from = 0, to = codes.length): string {
  spend((to - from) >> 2);
  let text = '';
  for (let i = from; i < to; i++) text += String.fromCharCode(codes[i]);
  return text;
}

export function charsOfText(text: string): number[] {
  spend(text.length >> 2);
  const codes: number[] = [];
  for (let i = 0; i < text.length; i++) codes.push(text.charCodeAt(i));
  return codes;
}

/** Pays for each part before it is joined, since many references to one long string cost little to hold. */
export function joinTexts<T>(items: Iterable<T>, separator: string, textOf: (item: T) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    const text = textOf(item);
    spend(1);
    allocate(text.length + separator.length);
    parts.push(text);
  }
  return parts.join(separator);
}

/** A StringBuilder or a StringBuffer. */
export class Builder extends JObject {
  /** The engine copies a string that was built in pieces when it is next read. */
  private inPieces = false;

  constructor(
    readonly cls: JClass,
    private content = '',
  ) {
    super();
  }

  get length(): number {
    return this.content.length;
  }

  append(text: string): this {
    allocate(text.length);
    this.content += text;
    this.inPieces = true;
    return this;
  }

  splice(from: number, to: number, text: string): this {
    allocate(Math.max(0, text.length - (to - from)));
    const old = this.show();
    this.content = old.slice(0, from) + text + old.slice(to);
    this.inPieces = true;
    return this;
  }

  override show(): string {
    if (this.inPieces) scan(this.content.length >> 2);
    this.inPieces = false;
    return this.content;
  }

  override compareTo(other: Ref): number {
    return compareText(this.show(), peerOf(this, other).show());
  }
}
