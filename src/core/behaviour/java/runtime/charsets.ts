import { scan, unsupported } from './machine.ts';
import { textOfChars } from './strings.ts';

const QUESTION_MARK = 63;
const REPLACEMENT = 0xfffd;

/** The last character of a single-byte charset, or undefined for UTF-8, which is also the default. */
function lastCharacterOf(charset: string): number | undefined {
  if (/^utf-?8$/i.test(charset)) return undefined;
  if (/^(iso-8859-1|iso8859_1|latin1)$/i.test(charset)) return 0xff;
  return /^(us-)?ascii$/i.test(charset) ? 0x7f : unsupported(`the charset ${charset}`);
}

export function encode(text: string, charset = 'UTF-8'): number[] {
  const last = lastCharacterOf(charset);
  scan(4 * text.length);
  const bytes = last
    ? [...text].map((letter) => (letter.charCodeAt(0) <= last ? letter.charCodeAt(0) : QUESTION_MARK))
    : new TextEncoder().encode(text.replace(/\p{Surrogate}/gu, '?'));
  return [...Int8Array.from(bytes)];
}

export function decode(signed: readonly number[], charset = 'UTF-8'): string {
  const last = lastCharacterOf(charset);
  const bytes = Uint8Array.from(signed);
  if (last) return textOfChars([...bytes].map((byte) => (byte <= last ? byte : REPLACEMENT)));
  scan(4 * bytes.length);
  // The JDK and the web count the faults in an encoded surrogate differently.
  if (bytes.some((byte, i) => byte === 0xed && bytes[i + 1] >= 0xa0)) unsupported('an encoded surrogate');
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}
