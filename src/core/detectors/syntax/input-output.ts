import { hashText, hashWords } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import type { Definition } from './definitions.ts';
import type { Listing } from './listing.ts';
import { CLOSE, DOT, OPEN } from './symbols.ts';

// How contest programs and exercises read their input and print their answer.

const INPUT_STREAMS = hashWords('Scanner BufferedReader InputStream DataInputStream cin stdin Stdin STDIN');
const INPUT_CALLS = hashWords('scanf getchar input raw_input ReadLine readLine readln');

export function readsInput({ tokens: { count, text } }: Listing): boolean {
  return text
    .subarray(0, count)
    .some((token, at) => INPUT_STREAMS.has(token) || (text[at + 1] === OPEN && INPUT_CALLS.has(token)));
}

/** A statement with one of these only opens, tunes or closes a stream. */
export const STREAM_CARE =
  hashWords(`Scanner BufferedReader BufferedWriter PrintWriter PrintStream InputStream OutputStream
  InputStreamReader StreamTokenizer StringTokenizer FileReader FileWriter IOException printStackTrace flush close
  sync_with_stdio tie freopen setrecursionlimit __name__`);

const HELPER_NAME =
  /^(?:(?:next|read|scan|has_?next)_?(?:(?:u?int(?:eger)?|long|double|float|char|str(?:ing)?|line|token|byte|word|big|arr)\w*)?|(?:print|write)_?(?:ln|line|f|arr(?:ay)?)?|flush|close|debug|dump|n[ilsdac]a?)$/i;
const HELPER_CLASS = /[Rr]eader|[Ss]canner|[Ww]riter|[Pp]rinter|[Ii]nput|[Oo]utput|IO$/;

const WRAPPED = hashWords(`next nextInt nextLong nextDouble nextLine nextToken readLine readline ReadLine read input
  print println printf write Write WriteLine scanf cin cout cerr`);
const SORT = hashText('sort');
const WRAPPER_STATEMENTS = 3;
const LOGIC = hashWords('+ * / % < <= == != && || ? if');

/** The program's own functions and classes for reading and printing. */
export function helpersOf({ code, tokens, statements }: Listing, all: readonly Definition[]): Set<Definition> {
  const { start, end, kind, text } = tokens;
  const nameOf = ({ nameAt }: Definition) => code.slice(start[nameAt], end[nameAt]);
  const functions = all.filter((definition) => definition.kind === 'function');
  const helpers = new Set(functions.filter((definition) => HELPER_NAME.test(nameOf(definition))));
  const others = new Set(functions.filter((it) => !helpers.has(it)).map(({ nameAt }) => text[nameAt]));
  for (const definition of functions) {
    const from = definition.nameAt + 1;
    const body = text.subarray(from, statements[definition.end - 1].end);
    // Contestants wrap the library's sort to guard it against its worst case.
    const wrapsSort =
      /sort$/i.test(nameOf(definition)) && body.some((token, at) => token === SORT && body[at - 1] === DOT);
    if (wrapsSort) helpers.add(definition);
    if (definition.end - definition.first > WRAPPER_STATEMENTS) continue;
    const hasLogic = body.some((token, at) => LOGIC.has(token) || (kind[from + at] === Kind.name && others.has(token)));
    if (!hasLogic && body.some((token) => WRAPPED.has(token))) helpers.add(definition);
  }
  const helperFunctions = [...helpers];
  for (const definition of all) {
    if (definition.kind !== 'class' || !HELPER_CLASS.test(nameOf(definition))) continue;
    if (helperFunctions.some(({ first }) => definition.first < first && first < definition.end))
      helpers.add(definition);
  }
  return helpers;
}

const READ = hashText('nextInt');
const WRITE = hashText('println');
const READERS =
  hashWords(`nextInt nextLong nextDouble nextLine nextToken nextString readInt readLong readDouble readString
  readLine readline ReadLine input raw_input ni nl ns nd`);
const WRITERS = hashWords('print println printLine Write WriteLine');
const PARSERS = hashWords('parseInt parseLong parseDouble valueOf Parse');

/** The last name of `a.b.c`. */
function chainEnd({ text }: Listing['tokens'], from: number, end: number): number {
  let last = from;
  while (last + 2 < end && text[last + 1] === DOT) last += 2;
  return last;
}

/**
 * Where a call that reads a value or prints starts at the token: one word for all the ways to write it, such as
 * `in.nextInt()` and `Integer.parseInt(reader.readLine())`, and the end of what that word stands for.
 */
export function transferAt(
  tokens: Listing['tokens'],
  from: number,
  end: number,
): { word: number; end: number } | undefined {
  const { text } = tokens;
  const name = chainEnd(tokens, from, end);
  if (name + 2 >= end || text[name + 1] !== OPEN) return undefined;
  if (WRITERS.has(text[name])) return { word: WRITE, end: name + 1 };
  const reader = PARSERS.has(text[name]) ? chainEnd(tokens, name + 2, end) : name;
  const isRead =
    reader + 2 < end && READERS.has(text[reader]) && text[reader + 1] === OPEN && text[reader + 2] === CLOSE;
  return isRead ? { word: READ, end: reader + 3 } : undefined;
}
