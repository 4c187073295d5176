import { hashWords, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { type Run, tile } from './alignment.ts';
import { blindToken, type Listing, ownTokens } from './listing.ts';
import { DOT } from './symbols.ts';

/** One side of a pair. */
export interface Side {
  readonly listing: Listing;
  readonly isTemplate: Uint8Array;
}

export interface Matching {
  /** Runs of statements that are the same but for names and literals. */
  readonly runs: readonly Run[];
  /** Statements that are alike without being the same, as [a, b]. */
  readonly changed: readonly (readonly [number, number])[];
}

/** A shorter run matches only if its very words do, or if it stands where the matches around it lead. */
const TELLING_TOKENS = 10;
/** Two statements that share only these are not alike. */
const EVERYWHERE = hashWords('( ) . ,');
const LEAST_LIKENESS = 0.5;
/** How many statements to either side of its expected place a changed statement is looked for. */
const REACH = 20;

function describe({ listing, isTemplate }: Side) {
  const own = listing.statements.map((statement) => ownTokens(listing, statement));
  const { tokens } = listing;
  const blind = (index: number) =>
    tokens.kind[index] === Kind.import ? tokens.text[index] : blindToken(tokens, index);
  const isMember = (index: number) => tokens.text[index - 1] === DOT;
  const tells = (index: number) => !EVERYWHERE.has(tokens.text[index]);
  return {
    shapes: own.map((indices, at) =>
      isTemplate[at] ? Number.NaN : indices.reduce((hash, index) => mix(hash, blind(index)), 1),
    ),
    /** As `shapes`, but keeping the names of members, and the kinds of literal. */
    members: own.map((indices, at) =>
      isTemplate[at]
        ? Number.NaN
        : indices.reduce(
            (hash, index) => mix(hash, isMember(index) ? tokens.text[index] : mix(blind(index), tokens.kind[index])),
            1,
          ),
    ),
    words: own.map((indices) => indices.map((index) => tokens.text[index])),
    gist: own.map((indices) => indices.filter(tells).map((index) => tokens.text[index])),
    blindGist: own.map((indices) => indices.filter(tells).map(blind)),
  };
}

/** Dice's coefficient of two multisets. */
function dice(first: readonly number[], second: readonly number[]): number {
  const left = new Map<number, number>();
  for (const item of first) left.set(item, (left.get(item) ?? 0) + 1);
  const shared = second.filter((item) => (left.get(item) ?? 0) > 0 && left.set(item, (left.get(item) ?? 0) - 1));
  return (2 * shared.length) / (first.length + second.length || 1);
}

/** Joins single matches that follow each other on both sides. */
function runsOf(partners: Int32Array): Run[] {
  const runs: Run[] = [];
  for (const [a, b] of partners.entries()) {
    const last = runs.at(-1);
    if (b < 0) continue;
    if (last && last.a + last.length === a && last.b + last.length === b)
      runs[runs.length - 1] = { ...last, length: last.length + 1 };
    else runs.push({ a, b, length: 1 });
  }
  return runs;
}

/** Pairs up the statements of two fragments, wherever they have been moved to. */
export function matchStatements(sideA: Side, sideB: Side): Matching {
  const [a, b] = [describe(sideA), describe(sideB)];
  const partners = new Int32Array(a.shapes.length).fill(-1);
  const isTaken = sideB.isTemplate.slice();
  const merit = (run: Run) => {
    let [tokens, same] = [0, 0];
    for (let at = 0; at < run.length; at++) {
      tokens += a.words[run.a + at].length;
      same += a.words[run.a + at].filter((word, index) => word === b.words[run.b + at][index]).length;
    }
    if (tokens < TELLING_TOKENS && (same < tokens || tokens < 3)) return -1;
    return 1 + same - Math.abs(run.a - run.b) / (a.shapes.length + b.shapes.length);
  };
  const isSameShape = a.shapes.length === b.shapes.length && a.shapes.every((shape, at) => shape === b.shapes[at]);
  for (const view of isSameShape ? (['shapes'] as const) : (['members', 'shapes'] as const)) {
    const freeA = a[view].map((hash, at) => (partners[at] < 0 ? hash : Number.NaN));
    const freeB = b[view].map((hash, at) => (isTaken[at] ? Number.NaN : hash));
    for (const run of tile(freeA, freeB, merit)) {
      for (let at = 0; at < run.length; at++) partners[run.a + at] = run.b + at;
      isTaken.fill(1, run.b, run.b + run.length);
    }
  }

  const guesses: { from: number; to: number; likeness: number }[] = [];
  for (let from = 0, shift = 0; from < partners.length; from++) {
    if (partners[from] >= 0) shift = partners[from] - from;
    if (partners[from] >= 0 || sideA.isTemplate[from]) continue;
    const expected = Math.min(from + shift, isTaken.length - 1);
    for (let to = Math.max(0, expected - REACH); to < Math.min(isTaken.length, expected + REACH); to++) {
      if (isTaken[to]) continue;
      const alike = (dice(a.gist[from], b.gist[to]) + dice(a.blindGist[from], b.blindGist[to])) / 2;
      const likeness = alike + (a.shapes[from] === b.shapes[to] ? 0.1 : 0) - (0.2 * Math.abs(to - expected)) / REACH;
      if (likeness >= LEAST_LIKENESS) guesses.push({ from, to, likeness });
    }
  }
  const changed = new Map<number, number>();
  for (const { from, to } of guesses.sort((first, second) => second.likeness - first.likeness)) {
    if (partners[from] >= 0 || changed.has(from) || isTaken[to]) continue;
    isTaken[to] = 1;
    if (a.shapes[from] === b.shapes[to]) partners[from] = to;
    else changed.set(from, to);
  }
  return { runs: runsOf(partners), changed: [...changed].sort(([first], [second]) => first - second) };
}
