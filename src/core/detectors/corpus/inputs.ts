// A task fixes what its solutions read and in which order, however they solve it and whatever names they use.
import { hashText, hashWords, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import type { Listing } from '../syntax/listing.ts';
import type { Statement } from '../syntax/statements.ts';
import { ASSIGN, CLOSE_SQUARE, COMMA, GREATER, OPEN, OPEN_SQUARE } from '../syntax/symbols.ts';

const LOOPS = hashWords('for while foreach');
const READER = /^(?:next\w*|read\w*|n[ilsda]a?|input|raw_input)$/i;
const TEXT_READER = /^(?:next|ns|\w*(?:line|string|input))$/i;
const LIST_READER = /arr/i;
const NUMBER_PARSERS = hashWords('parseInt parseLong parseDouble Parse int float');
const [CIN, SCANF, ADDRESS] = ['cin', 'scanf', '&'].map((word) => hashText(word));

interface Inputs {
  /** A hash of all reads in order: text or number, and inside how many loops. It stands at the last of them. */
  readonly format?: { readonly hash: number; readonly token: number; readonly statement: number };
  /** For each variable that is read, by the hash of its name: n for the nth single value, -n for the nth list. */
  readonly places: ReadonlyMap<number, number>;
}

/** The tokens of the variables that the `=` at `assign` sets: `n`, `cells[y][x]` or `width, height`. */
function targetsOf({ kind, text }: Listing['tokens'], first: number, assign: number): number[] {
  const targets: number[] = [];
  for (let at = assign - 1; at >= first; at -= 2) {
    while (at >= first && text[at] === CLOSE_SQUARE) at = first + text.subarray(first, at).lastIndexOf(OPEN_SQUARE) - 1;
    if (at < first || kind[at] !== Kind.name) break;
    targets.push(at);
    if (text[at - 1] !== COMMA) break;
  }
  return targets.reverse();
}

/** Each value that the statement reads, at its variable, or else at the call. */
function readsIn({ code, tokens }: Listing, { first, ownEnd }: Statement) {
  const { kind, text, start, end } = tokens;
  const words = text.subarray(first, ownEnd);
  const marker = words.includes(CIN) ? GREATER : words.includes(SCANF) ? ADDRESS : undefined;
  const reads: { token: number; isNamed: boolean; isText?: boolean; isList?: boolean }[] = [];
  let assign = first;
  let parsesNumbers: boolean | undefined;
  for (let at = first; at < ownEnd - 1; at++) {
    if (text[at] === ASSIGN) assign = at;
    if (text[at] === marker && kind[at + 1] === Kind.name) reads.push({ token: at + 1, isNamed: true });
    const call = kind[at] === Kind.name && text[at + 1] === OPEN ? code.slice(start[at], end[at]) : '';
    if (!READER.test(call)) continue;
    parsesNumbers ??= words.some((word) => NUMBER_PARSERS.has(word));
    const sort = { isText: TEXT_READER.test(call) && !parsesNumbers, isList: LIST_READER.test(call) };
    const targets = targetsOf(tokens, first, assign);
    for (const token of targets) reads.push({ token, isNamed: true, ...sort });
    if (targets.length === 0) reads.push({ token: at, isNamed: false, ...sort });
    assign = first;
  }
  return reads;
}

export function inputsOf(listing: Listing, isUsed: (statement: number) => boolean): Inputs {
  const { text } = listing.tokens;
  const places = new Map<number, number>();
  const loopDepths: number[] = [];
  let [singles, lists] = [0, 0];
  let format: Inputs['format'];
  for (const [at, statement] of listing.statements.entries()) {
    while ((loopDepths.at(-1) ?? -1) >= statement.depth) loopDepths.pop();
    if (!isUsed(at)) continue;
    if (LOOPS.has(text[statement.first])) loopDepths.push(statement.depth);
    for (const { token, isNamed, isText, isList } of readsIn(listing, statement)) {
      const loops = loopDepths.length + (isList ? 1 : 0);
      format = { hash: mix(format?.hash ?? 7, 2 * loops + (isText ? 1 : 0)), token, statement: at };
      const place = loops > 0 ? -++lists : ++singles;
      if (isNamed && !places.has(text[token])) places.set(text[token], place);
    }
  }
  return { format, places };
}
