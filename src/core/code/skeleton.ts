import { hashText, hashWords } from './hash.ts';
import type { LanguageId } from './language-ids.ts';
import { Kind, type Tokens, tokenize } from './tokens.ts';

/** A file without its comments and the insides of its methods, which are nine tenths of the work of parsing it. */
export interface Skeleton {
  readonly text: string;
  /** Where a character of `text` stands in the file. */
  placeOf(offset: number): number;
}

const [OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE, AT, RECORD, THROWS] = '( ) { } @ record throws'
  .split(' ')
  .map((word) => hashText(word));
const BEFORE_NAME = hashWords('> ] public private protected');
const IN_THROWS = hashWords('. ,');

/** For each bracket the index of its partner, or undefined where one has none. */
function partnersOf({ count, kind, text }: Tokens): Int32Array | undefined {
  const partners = new Int32Array(count);
  const open: number[] = [];
  for (let at = 0; at < count; at++) {
    if (kind[at] !== Kind.symbol) continue;
    if (text[at] === OPEN || text[at] === OPEN_BRACE) open.push(at);
    if (text[at] !== CLOSE && text[at] !== CLOSE_BRACE) continue;
    const from = open.pop() ?? at;
    if (text[from] !== (text[at] === CLOSE ? OPEN : OPEN_BRACE)) return undefined;
    partners[from] = at;
    partners[at] = from;
  }
  return open.length === 0 ? partners : undefined;
}

/** Whether the brace follows `Type name(...)`, and so surely opens no class, record or constant of an enum. */
function opensMethod({ kind, text }: Tokens, partners: Int32Array, brace: number): boolean {
  let close = brace - 1;
  while (kind[close] === Kind.name || IN_THROWS.has(text[close])) close--;
  if (text[close] === THROWS) close--;
  else if (close < brace - 1) return false;
  const name = partners[close] - 1;
  if (text[close] !== CLOSE || kind[name] !== Kind.name) return false;
  return (
    BEFORE_NAME.has(text[name - 1]) ||
    (kind[name - 1] === Kind.name && text[name - 1] !== RECORD && text[name - 2] !== AT)
  );
}

/** Undefined where the brackets do not match. */
export function skeletonOf(code: string, language: LanguageId): Skeleton | undefined {
  const tokens = tokenize(code, language);
  const partners = partnersOf(tokens);
  if (!partners) return undefined;
  const { count, start, end, indent } = tokens;
  const [offsets, places]: number[][] = [[], []];
  let text = '';
  // The tokens of one line are kept as one piece.
  for (let first = 0, last = 0; first < count; last++) {
    const isHollow = tokens.text[last] === OPEN_BRACE && opensMethod(tokens, partners, last);
    if (!isHollow && last + 1 < count && indent[last + 1] < 0) continue;
    offsets.push(text.length);
    places.push(start[first]);
    text += `${code.slice(start[first], end[last])}\n`;
    if (isHollow) last = partners[last] - 1;
    first = last + 1;
  }
  let piece = 0;
  return {
    text,
    placeOf(offset) {
      while (offsets[piece] > offset) piece--;
      while (offsets[piece + 1] <= offset) piece++;
      return places[piece] + offset - offsets[piece];
    },
  };
}
