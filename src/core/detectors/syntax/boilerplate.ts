import { hashWords } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import type { Definition, Definitions } from './definitions.ts';
import { helpersOf, readsInput, STREAM_CARE } from './input-output.ts';
import type { Listing } from './listing.ts';
import { OPEN } from './symbols.ts';

const ENTRY_POINTS = hashWords('main Main');
const SCRIPT_CALLS = hashWords('input raw_input readline print');
const CALLED_BY_LIBRARIES = hashWords(
  'run call compare compareTo CompareTo equals hashCode toString __init__ initialize',
);
/** A definition that starts with one of these is for a framework or another file to call. */
const HANDED_OVER = hashWords('@ export');
const ALIASES = hashWords('# typedef using');

const MOST_WEIGHT = 0.1;
/** In a program that reads input, all boilerplate together weighs at most this share of the rest. */
const MOST_SHARE = 0.05;
/** With fewer tokens left than this, the entry point is a stub, and the rest is the work. */
const LEAST_SOLUTION = 24;

/** Whether a statement outside all definitions reads, prints or calls a function of the fragment. */
function isScript({ tokens: { text }, statements }: Listing, { names, all }: Definitions): boolean {
  const isInside = new Uint8Array(statements.length);
  for (const { kind, first, end } of all) if (kind !== 'variable' || end > first + 1) isInside.fill(1, first, end);
  const isCall = (index: number, first: number) =>
    text[index + 1] === OPEN && (SCRIPT_CALLS.has(text[index]) || (index === first && names.has(text[index])));
  return statements.some(
    ({ first, end }, at) => !isInside[at] && text.subarray(first, end).some((_, step) => isCall(first + step, first)),
  );
}

function entriesOf({ tokens: { text } }: Listing, all: readonly Definition[]): Definition[] {
  return all.filter(({ kind, nameAt }) => kind === 'function' && ENTRY_POINTS.has(text[nameAt]));
}

/** Whether the fragment runs by itself, and is more than one function. */
export function isProgram(listing: Listing, definitions: Definitions): boolean {
  const [first] = definitions.all;
  if (first?.kind === 'function' && first.end - first.first === listing.statements.length) return false;
  return entriesOf(listing, definitions.all).length > 0 || isScript(listing, definitions);
}

/** For each statement, 1 where the program gets to it by name from its entry points, without entering a helper. */
function markReached(listing: Listing, all: readonly Definition[]): Uint8Array {
  const { tokens, statements } = listing;
  const { kind, text } = tokens;
  const entries = entriesOf(listing, all);
  const helpers = helpersOf(listing, all);
  const helperClasses = new Set([...helpers].filter((it) => it.kind === 'class').map(({ nameAt }) => text[nameAt]));
  const definedAt = new Map(all.map((definition) => [definition.first, definition]));
  const isReached = new Uint8Array(statements.length);
  const mentioned = new Set<number>();
  const waiting = new Map<number, Definition[]>();
  const entered: Partial<Definition>[] = [{}];

  const holdsEntry = ({ first, end }: Definition) => entries.some((entry) => first <= entry.first && entry.first < end);

  function meet(definition: Definition): void {
    const name = text[definition.nameAt];
    if (helpers.has(definition) && !holdsEntry(definition)) return;
    const isCalled = CALLED_BY_LIBRARIES.has(name) || HANDED_OVER.has(text[statements[definition.first].first]);
    if (holdsEntry(definition) || isCalled || mentioned.has(name)) entered.push(definition);
    else if (!waiting.get(name)?.push(definition)) waiting.set(name, [definition]);
  }

  function reach(at: number): void {
    const { first, end } = statements[at];
    isReached[at] = Number(!ALIASES.has(text[first]));
    for (let index = first; index < end; index++) {
      if (kind[index] !== Kind.name) continue;
      if (STREAM_CARE.has(text[index]) || helperClasses.has(text[index])) isReached[at] = 0;
      mentioned.add(text[index]);
      for (const definition of waiting.get(text[index]) ?? []) entered.push(definition);
      waiting.delete(text[index]);
    }
  }

  for (const current of entered) {
    for (let at = current.first ?? 0; at < (current.end ?? statements.length); at++) {
      const definition = definedAt.get(at);
      if (definition && definition !== current) {
        meet(definition);
        at = definition.end - 1;
      } else reach(at);
    }
  }
  for (const { first } of all.filter(holdsEntry)) isReached[first] = 0;
  return isReached;
}

/**
 * For each statement, 1, or far less where it is a program's boilerplate: code that nothing calls, macros and type
 * aliases, the heading of `main`, and the means of reading and printing. Authors paste these into all their solutions, and copiers swap them
 * for their own. A fragment that is no program has none.
 */
export function weighStatements(listing: Listing, definitions: Definitions): Float32Array {
  const { statements } = listing;
  const weights = new Float32Array(statements.length).fill(1);
  if (!isProgram(listing, definitions)) return weights;
  const isReached = markReached(listing, definitions.all);
  const sizes = [0, 0];
  for (const [at, { first, end }] of statements.entries()) sizes[isReached[at]] += end - first;
  if (sizes[1] < LEAST_SOLUTION) return weights;
  const weight = readsInput(listing) ? Math.min(MOST_WEIGHT, (MOST_SHARE * sizes[1]) / sizes[0]) : MOST_WEIGHT;
  return weights.map((_, at) => (isReached[at] ? 1 : weight));
}
