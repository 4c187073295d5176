import type { Region } from '../../code/language-ids.ts';
import { Kind } from '../../code/tokens.ts';
import type { CloneType, Subject } from '../detector.ts';
import type { Run } from './alignment.ts';
import { weighStatements } from './boilerplate.ts';
import { definitionsOf } from './definitions.ts';
import { lastingListing, ownTokens } from './listing.ts';
import { matchStatements, type Side } from './matching.ts';
import { markTemplate, type Template } from './template.ts';

export interface Both<T> {
  readonly a: T;
  readonly b: T;
}

/** A name or literal that stands for another in the matched blocks. */
export interface Replacement extends Both<string> {
  readonly kind: 'name' | 'literal';
  readonly count: number;
}

/** Regions are in each subject's `code`. */
export interface SyntaxEvidence {
  readonly similarity: number;
  readonly type: CloneType | undefined;
  /** Stretches that are the same but for layout, comments, names and literals, in the first fragment's order. */
  readonly blocks: readonly (Both<Region> & { readonly statements: number })[];
  /** The most frequent first. */
  readonly replacements: readonly Replacement[];
  readonly changed: readonly Both<Region>[];
  /** Statements of the first fragment alone. */
  readonly removed: readonly Region[];
  /** Statements of the second fragment alone. */
  readonly added: readonly Region[];
  readonly template: Both<readonly Region[]>;
  /** What counts for little in the score: imports, and in a program such things as its input reader. */
  readonly boilerplate: Both<readonly Region[]>;
}

function regionOf({ listing: { tokens, statements } }: Side, first: number, length = 1): Region {
  return { start: tokens.start[statements[first].first], end: tokens.end[statements[first + length - 1].end - 1] };
}

/** Without the braces that close the blocks around it. */
function statementRegion({ listing: { tokens, statements } }: Side, at: number): Region {
  const { first, ownEnd } = statements[at];
  return { start: tokens.start[first], end: tokens.end[ownEnd - 1] };
}

function markedRegions(side: Side, marks: Uint8Array): Region[] {
  const regions: Region[] = [];
  for (let first = marks.indexOf(1); first >= 0; ) {
    const after = marks.indexOf(0, first);
    regions.push(regionOf(side, first, (after < 0 ? marks.length : after) - first));
    first = after < 0 ? -1 : marks.indexOf(1, after);
  }
  return regions;
}

function boilerplateRegions(side: Side): Region[] {
  const { tokens, statements } = side.listing;
  const weights = weighStatements(side.listing, definitionsOf(side.listing));
  const isSlight = (at: number) => weights[at] < 1 || tokens.kind[statements[at].first] === Kind.import;
  const marks = side.isTemplate.map((isTemplate, at) => Number(!isTemplate && isSlight(at)));
  return markedRegions(side, marks);
}

function replacementsIn(runs: readonly Run[], sides: Both<Side>, codes: Both<string>): Replacement[] {
  const [first, second] = [sides.a.listing, sides.b.listing];
  const found = new Map<string, Replacement>();
  for (const run of runs) {
    for (let at = 0; at < run.length; at++) {
      const others = ownTokens(second, second.statements[run.b + at]);
      for (const [place, index] of ownTokens(first, first.statements[run.a + at]).entries()) {
        const other = others[place];
        if (first.tokens.text[index] === second.tokens.text[other]) continue;
        const a = codes.a.slice(first.tokens.start[index], first.tokens.end[index]);
        const b = codes.b.slice(second.tokens.start[other], second.tokens.end[other]);
        const isName = first.tokens.kind[index] === Kind.name && second.tokens.kind[other] === Kind.name;
        const key = JSON.stringify([a, b]);
        found.set(key, { a, b, kind: isName ? 'name' : 'literal', count: (found.get(key)?.count ?? 0) + 1 });
      }
    }
  }
  return [...found.values()].sort((one, other) => other.count - one.count);
}

/** Says why two fragments are alike. The score is not made from it, so it is made only for the pair on screen. */
export function explainMatch(subjects: Both<Subject>, template: Template): Omit<SyntaxEvidence, 'similarity' | 'type'> {
  const [a, b] = [subjects.a, subjects.b].map((subject): Side => {
    const listing = lastingListing(subject);
    return { listing, isTemplate: markTemplate(listing, template) };
  });
  const { runs, changed } = matchStatements(a, b);
  const isAccounted = { a: a.isTemplate.slice(), b: b.isTemplate.slice() };
  for (const run of [...runs, ...changed.map(([from, to]) => ({ a: from, b: to, length: 1 }))]) {
    isAccounted.a.fill(1, run.a, run.a + run.length);
    isAccounted.b.fill(1, run.b, run.b + run.length);
  }
  const rest = (side: Side, marks: Uint8Array) =>
    [...marks.keys()].filter((at) => !marks[at]).map((at) => statementRegion(side, at));
  return {
    blocks: runs.map((run) => ({
      a: regionOf(a, run.a, run.length),
      b: regionOf(b, run.b, run.length),
      statements: run.length,
    })),
    replacements: replacementsIn(runs, { a, b }, { a: subjects.a.code, b: subjects.b.code }),
    changed: changed.map(([from, to]) => ({ a: statementRegion(a, from), b: statementRegion(b, to) })),
    removed: rest(a, isAccounted.a),
    added: rest(b, isAccounted.b),
    template: { a: markedRegions(a, a.isTemplate), b: markedRegions(b, b.isTemplate) },
    boilerplate: { a: boilerplateRegions(a), b: boilerplateRegions(b) },
  };
}
