import { hashWords } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import type { Listing } from './listing.ts';
import { AT, CLASS, DOT, NEW, OPEN, STRUCT } from './symbols.ts';

const ENTRY_POINTS = hashWords('main Main');
const CALLED_BY_LIBRARIES = hashWords('run call compare compareTo CompareTo equals hashCode toString __init__');

interface Definition {
  readonly name: number;
  /** Statement indices; the end is exclusive. */
  readonly first: number;
  readonly end: number;
}

export interface Definitions {
  /** The functions and classes that the fragment defines. Whoever copies it can rename these, but not a library's. */
  readonly names: ReadonlySet<number>;
  readonly functions: readonly Definition[];
}

export function definitionsOf({ tokens: { kind, text }, statements }: Listing): Definitions {
  const names = new Set<number>();
  const functions: Definition[] = [];
  for (let first = 0; first < statements.length - 1; first++) {
    const header = statements[first];
    if (statements[first + 1].depth <= header.depth) continue;
    let open = header.first;
    for (; open < header.end && text[open] !== OPEN; open++) {
      if (text[open] === CLASS || text[open] === STRUCT) names.add(text[open + 1]);
    }
    if (open === header.end || open === header.first || kind[open - 1] !== Kind.name) continue;
    if (text[open - 2] === DOT || text[open - 2] === NEW || text[open - 2] === CLASS || text[open - 2] === AT) continue;
    let end = first + 1;
    while (end < statements.length && statements[end].depth > header.depth) end++;
    names.add(text[open - 1]);
    functions.push({ name: text[open - 1], first, end });
    first = end - 1;
  }
  return { names, functions };
}

/** For each statement, 1 where it is in a function that a program with a `main` never mentions. */
export function markUnused({ tokens: { kind, text }, statements }: Listing, { functions }: Definitions): Uint8Array {
  const unused = new Uint8Array(statements.length);
  if (functions.length < 2 || !functions.some(({ name }) => ENTRY_POINTS.has(name))) return unused;
  const waiting = new Map<number, Definition[]>();
  for (const definition of functions) {
    const { name, first, end } = definition;
    // An annotation hands the function to a framework.
    if (ENTRY_POINTS.has(name) || CALLED_BY_LIBRARIES.has(name) || text[statements[first].first] === AT) continue;
    unused.fill(1, first, end);
    if (!waiting.get(name)?.push(definition)) waiting.set(name, [definition]);
  }
  const reached = statements.filter((_, index) => !unused[index]);
  for (const statement of reached) {
    for (let index = statement.first; index < statement.end; index++) {
      const mentioned = kind[index] === Kind.name && waiting.get(text[index]);
      if (!mentioned) continue;
      waiting.delete(text[index]);
      for (const { first, end } of mentioned) {
        unused.fill(0, first, end);
        for (let inner = first; inner < end; inner++) reached.push(statements[inner]);
      }
    }
  }
  return unused;
}
