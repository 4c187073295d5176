import { mix } from '../../code/hash.ts';
import { Kind, type Tokens, tokenize } from '../../code/tokens.ts';
import type { Subject } from '../detector.ts';
import { type Statement, statementsOf } from './statements.ts';
import { dropStyle } from './style.ts';
import { isPunctuation } from './symbols.ts';

/** A fragment as tokens and statements. */
export interface Listing {
  readonly code: string;
  readonly tokens: Omit<Tokens, 'indent'>;
  readonly statements: readonly Statement[];
}

/** Good only until the next code is tokenized; `lastingListing` is not. */
export function listingOf(subject: Subject): Listing {
  if (subject.parts) return lastingListing(subject);
  const { code, language } = subject;
  const tokens = tokenize(code, language);
  return { code, tokens, statements: dropStyle(code, tokens, statementsOf(tokens, language), language) };
}

/** A folder's files are read one by one, each in its own language, so that a fault in one stays there. */
export function lastingListing({ code, language, parts }: Subject): Listing {
  const numbers = () => new Int32Array(code.length);
  const all = { count: 0, kind: new Uint8Array(code.length), start: numbers(), end: numbers(), text: numbers() };
  const statements: Statement[] = [];
  for (const part of parts ?? [{ start: 0, end: code.length, language }]) {
    const { tokens, statements: own } = listingOf({ code: code.slice(part.start, part.end), language: part.language });
    for (const { first, end, ownEnd, depth } of own) {
      statements.push({ first: first + all.count, end: end + all.count, ownEnd: ownEnd + all.count, depth });
    }
    for (let index = 0; index < tokens.count; index++, all.count++) {
      all.kind[all.count] = tokens.kind[index];
      all.text[all.count] = tokens.text[index];
      all.start[all.count] = tokens.start[index] + part.start;
      all.end[all.count] = tokens.end[index] + part.start;
    }
  }
  return { code, tokens: all, statements };
}

/** The token with names, type names and literals made alike, as type-2 clones are compared. */
export function blindToken({ kind, text }: Listing['tokens'], index: number): number {
  if (kind[index] === Kind.import) return Kind.import;
  return kind[index] >= Kind.name ? Kind.name : text[index];
}

/** The statement's tokens, without the braces and semicolons that depend on what stands around it. */
export function ownTokens({ tokens }: Listing, { first, ownEnd }: Statement): number[] {
  const indices: number[] = [];
  for (let index = first; index < ownEnd; index++) if (!isPunctuation(tokens.text[index])) indices.push(index);
  return indices;
}

export function exactHash(listing: Listing, statement: Statement): number {
  return ownTokens(listing, statement).reduce((hash, index) => mix(hash, listing.tokens.text[index]), 1);
}
