import { isHighSurrogate, isLetterOrDigit, isLowSurrogate } from '../characters.ts';
import { spend, unsupported } from '../machine.ts';
import { type CharTest, isLineEnd } from './character-classes.ts';
import type { Anchor, Term } from './parse.ts';

// JavaScript's own engine cannot be stopped, so patterns run here, where every move costs a step.

interface Search {
  readonly text: string;
  /** The start and end of each group, or -1. */
  readonly groups: number[];
  /** Whether a match must reach the end of the text. */
  readonly isWhole: boolean;
}

/** Whether the rest of the pattern matches from here. */
export type Match = (search: Search, at: number) => boolean;

type Repeat = Extract<Term, { kind: 'repeat' }>;

const splitsPair = (text: string, at: number) =>
  isLowSurrogate(text.charCodeAt(at)) && isHighSurrogate(text.charCodeAt(at - 1));
const splitsLineEnd = (text: string, at: number) => text[at - 1] === '\r' && text[at] === '\n';
const isLineEndAt = (text: string, at: number) => isLineEnd(text.charCodeAt(at)) && !splitsLineEnd(text, at);

function isWordAt(text: string, at: number): boolean {
  const code = text.codePointAt(splitsPair(text, at) ? at - 1 : at);
  return code !== undefined && (code === 95 || isLetterOrDigit(code));
}

const ANCHORS: Record<Anchor, (text: string, at: number) => boolean> = {
  A: (_, at) => at === 0,
  z: (text, at) => at === text.length,
  Z: (text, at) =>
    at === text.length ||
    (at === text.length - 1 ? isLineEndAt(text, at) : at === text.length - 2 && text.endsWith('\r\n')),
  b: (text, at) => isWordAt(text, at - 1) !== isWordAt(text, at),
  B: (text, at) => isWordAt(text, at - 1) === isWordAt(text, at),
  lineStart: (text, at) =>
    at < text.length && (at === 0 || (isLineEnd(text.charCodeAt(at - 1)) && !splitsLineEnd(text, at))),
  lineEnd: (text, at) => at === text.length || isLineEndAt(text, at),
};

/** The place after the character here, or -1 where it fails the test. */
function advance(test: CharTest, text: string, at: number): number {
  spend(1);
  const code = text.codePointAt(at);
  if (code === undefined || !test(code) || splitsPair(text, at)) return -1;
  return at + (code > 0xffff ? 2 : 1);
}

/** A greedy run of single characters needs no recursion. */
function characterRun(test: CharTest, { min, max }: Repeat, next: Match): Match {
  return (search, start) => {
    let [at, count] = [start, 0];
    for (; count < max; count++) {
      const after = advance(test, search.text, at);
      if (after < 0) break;
      at = after;
    }
    for (; count >= min; count--) {
      if (next(search, at)) return true;
      at -= splitsPair(search.text, at - 1) ? 2 : 1;
    }
    return false;
  };
}

function loop({ term, min, max, mode }: Repeat, next: Match): Match {
  let turn = { count: 0, start: -1 };
  const attempt = (search: Search, at: number, count: number): boolean => {
    spend(1);
    if (mode === 'lazy' && count >= min && next(search, at)) return true;
    const outer = turn;
    turn = { count: count + 1, start: at };
    const hasMatched = count < max && body(search, at);
    turn = outer;
    return hasMatched || (mode !== 'lazy' && count >= min && next(search, at));
  };
  const body = compileTerm(term, (search, at) =>
    at === turn.start ? next(search, at) : attempt(search, at, turn.count),
  );
  return (search, at) => attempt(search, at, 0);
}

function atomic(term: Term, next: Match): Match {
  let end = 0;
  const inner = compileTerm(term, (_, at) => {
    end = at;
    return true;
  });
  return (search, at) => inner(search, at) && next(search, end);
}

function group(index: number, term: Term, next: Match): Match {
  let start = 0;
  const inner = compileTerm(term, (search, at) => {
    const old = search.groups.splice(2 * index, 2, start, at);
    if (next(search, at)) return true;
    search.groups.splice(2 * index, 2, ...old);
    return false;
  });
  return (search, at) => {
    spend(1);
    const outer = start;
    start = at;
    const hasMatched = inner(search, at);
    start = outer;
    return hasMatched;
  };
}

/** The most characters that a look-behind can span. */
function longest(term: Term): number {
  if (term.kind === 'char') return 1;
  if (term.kind === 'anchor' || term.kind === 'look') return 0;
  if (term.kind === 'group' || term.kind === 'atomic') return longest(term.term);
  if (term.kind === 'sequence') return term.terms.reduce((sum, one) => sum + longest(one), 0);
  if (term.kind === 'choice') return Math.max(...term.terms.map(longest));
  const isBounded = term.kind === 'repeat' && term.term.kind === 'char' && Number.isFinite(term.max);
  return isBounded ? term.max : unsupported('a look-behind with no clear length');
}

function lookBehind(term: Term): Match {
  let end = 0;
  const inner = compileTerm(term, (_, at) => at === end);
  const reach = longest(term);
  return (search, at) => {
    end = at;
    for (let from = at; from >= Math.max(0, at - reach); from--) if (inner(search, from)) return true;
    return false;
  };
}

function repeat(term: Repeat, next: Match): Match {
  if (term.mode === 'possessive') return atomic({ ...term, mode: 'greedy' }, next);
  return term.term.kind === 'char' && term.mode === 'greedy'
    ? characterRun(term.term.test, term, next)
    : loop(term, next);
}

export function compileTerm(term: Term, next: Match): Match {
  switch (term.kind) {
    case 'char':
      return (search, at) => {
        const after = advance(term.test, search.text, at);
        return after >= 0 && next(search, after);
      };
    case 'anchor': {
      const holds = ANCHORS[term.anchor];
      return (search, at) => {
        spend(1);
        return holds(search.text, at) && next(search, at);
      };
    }
    case 'sequence':
      return term.terms.reduceRight((rest, one) => compileTerm(one, rest), next);
    case 'choice': {
      const options = term.terms.map((one) => compileTerm(one, next));
      return (search, at) => {
        spend(options.length);
        return options.some((option) => option(search, at));
      };
    }
    case 'group':
      return group(term.index, term.term, next);
    case 'atomic':
      return atomic(term.term, next);
    case 'look': {
      const holds = term.isBehind ? lookBehind(term.term) : compileTerm(term.term, () => true);
      return (search, at) => {
        spend(1);
        return holds(search, at) !== term.isNegative && next(search, at);
      };
    }
    case 'reference':
      return (search, at) => {
        const [from = -1, to] = search.groups.slice(2 * term.index);
        if (from < 0) return false;
        spend(1 + ((to - from) >> 4));
        return search.text.startsWith(search.text.slice(from, to), at) && next(search, at + to - from);
      };
    case 'repeat':
      return repeat(term, next);
  }
}
