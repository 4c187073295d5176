import { hashWords } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import type { Listing } from './listing.ts';
import type { Statement } from './statements.ts';
import {
  ASSIGN,
  AT,
  CLASS,
  CLOSE,
  CLOSE_SQUARE,
  COLON,
  COMMA,
  DEF,
  DOT,
  FAT_ARROW,
  GREATER,
  NEW,
  OPEN,
  OPEN_SQUARE,
  OPERATOR,
  SEMICOLON,
  STRUCT,
} from './symbols.ts';

/** A header with one of these before its bracket calls a function, and does not define one. */
const CONTROL = hashWords('if elif for while with switch match return');

const DEFINERS = hashWords('def fn fun func function');

export interface Definition {
  readonly kind: 'function' | 'class' | 'variable';
  /** The index of the token that names it. */
  readonly nameAt: number;
  /** Statement indices; the end is exclusive. */
  readonly first: number;
  readonly end: number;
}

export interface Definitions {
  /** The functions and classes that the fragment defines. Whoever copies it can rename these, but not a library's. */
  readonly names: ReadonlySet<number>;
  /** All that is defined outside functions, in order. */
  readonly all: readonly Definition[];
}

function headOf(
  { kind, text }: Listing['tokens'],
  { first, end }: Statement,
): [Definition['kind'], number] | undefined {
  let classAt: number | undefined;
  let open = first;
  for (; open < end && text[open] !== OPEN; open++) {
    if (CONTROL.has(text[open])) return undefined;
    if (text[open] === OPERATOR && kind[open] === Kind.keyword) return ['function', open];
    // The last counts: `template <class T> struct Tree`.
    if ((text[open] === CLASS || text[open] === STRUCT) && kind[open + 1] === Kind.name) classAt = open + 1;
  }
  if (classAt !== undefined && (open === end || open === classAt + 1)) return ['class', classAt];
  if (open === end || open === first || kind[open - 1] !== Kind.name) return undefined;
  return [DOT, NEW, AT].includes(text[open - 2]) ? undefined : ['function', open - 1];
}

function variableOf({ kind, text }: Listing['tokens'], { first, end }: Statement): ['variable', number] | undefined {
  for (let at = first; at < end - 1 && text[at] !== OPEN && !CONTROL.has(text[at]); at++) {
    if (kind[at] !== Kind.name || text[at - 1] === DOT) continue;
    const isTyped =
      at > first && (kind[at - 1] === Kind.name || text[at - 1] === GREATER || text[at - 1] === CLOSE_SQUARE);
    const next = text[at + 1];
    if (next === ASSIGN || (isTyped && [SEMICOLON, COMMA, OPEN_SQUARE].includes(next))) return ['variable', at];
  }
  return undefined;
}

/** Whether the statement heads a function with a word such as `fun`, an arrow, or a type after its parameters. */
export function isWordyHeader({ tokens, statements }: Listing, at: number): boolean {
  const { kind, text } = tokens;
  const { first, ownEnd, depth } = statements[at];
  if (!(statements[at + 1]?.depth > depth)) return false;
  if (text[ownEnd - 2] === FAT_ARROW) return text[first + 2] === ASSIGN && !text.subarray(first, ownEnd).includes(DOT);
  let index = first;
  for (; index < ownEnd && text[index] !== OPEN; index++) {
    if (kind[index] === Kind.keyword && DEFINERS.has(text[index])) return true;
  }
  while (index < ownEnd && text[index] !== CLOSE) index++;
  return index < ownEnd && text[index + 1] === COLON && headOf(tokens, statements[at])?.[0] === 'function';
}

export function definitionsOf({ tokens, statements }: Listing): Definitions {
  const names = new Set<number>();
  const all: Definition[] = [];
  for (let first = 0; first < statements.length; first++) {
    const header = statements[first];
    let end = first + 1;
    const hasBody = statements[end]?.depth > header.depth;
    const head = hasBody || tokens.text[header.first] === DEF ? headOf(tokens, header) : undefined;
    const [kind, nameAt] = head ?? variableOf(tokens, header) ?? [];
    if (kind === undefined || nameAt === undefined) continue;
    while (end < statements.length && statements[end].depth > header.depth) end++;
    all.push({ kind, nameAt, first, end });
    if (kind !== 'variable') names.add(tokens.text[nameAt]);
    if (kind === 'function') first = end - 1;
  }
  return { names, all };
}
