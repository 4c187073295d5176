import { hashWords, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { definitionsOf, markUnused } from './definitions.ts';
import type { Listing } from './listing.ts';
import {
  ARROW,
  AT,
  AT_LEAST,
  AT_MOST,
  CLOSE,
  DOT,
  FOR,
  GREATER,
  isPunctuation,
  LESS,
  OPEN,
  OVERRIDE,
  SCOPE,
  SEMICOLON,
  WHILE,
} from './symbols.ts';

/** The kinds of thing that two fragments can have in common. */
export const Channel = {
  statement: 0,
  order: 1,
  phrase: 2,
  library: 3,
  string: 4,
  number: 5,
  variable: 6,
  outside: 7,
} as const;

export interface FeatureSink {
  add(channel: number, hash: number, weight: number): void;
}

/** They can be added or dropped at will. */
const MODIFIERS = hashWords('public private protected static final const let var val');
const ASSIGNMENTS = hashWords('= :=');
/** Contest programs carry libraries that they never call, and copies are padded with them. */
const UNUSED_WEIGHT = 0.15;
/** A string of this length counts once, and a longer one up to three times. */
const STRING_UNIT = 8;
/** The variables of a clause that are told apart. */
const VARIABLE_SLOTS = 8;

/** A longer fragment has enough else to tell it from others. */
const SHORT_TOKENS = 80;

/** Gathers one clause: a statement, or a part of a `for` header, so that it equals the `while` loop made from it. */
class Clause {
  weight = 1;
  private length = 0;
  private shape = 1;
  private shapeBefore = 1;
  private last = 0;
  private lastButOne = 0;
  private readonly variables = new Int32Array(VARIABLE_SLOTS);
  private variableCount = 0;

  constructor(private readonly sink: FeatureSink) {}

  push(inShape: number, inPhrase: number): void {
    this.shape = mix(this.shape, inShape);
    if (++this.length >= 3) this.addPhrase(inPhrase);
    this.lastButOne = this.last;
    this.last = inPhrase;
  }

  /** Variables are numbered as they appear, so `a = a + b` equals `x = x + y` and not `x = y + z` (Baker, 1993). */
  pushVariable(name: number): void {
    let slot = 0;
    while (slot < this.variableCount && this.variables[slot] !== name) slot++;
    if (slot === this.variableCount && slot < VARIABLE_SLOTS) this.variables[this.variableCount++] = name;
    this.push(-1 - slot, Kind.name);
  }

  end(): void {
    if (this.length > 0) this.addPhrase(0);
    if (this.length > 1) {
      this.sink.add(Channel.statement, this.shape, this.weight);
      this.sink.add(Channel.order, mix(mix(1, this.shapeBefore), this.shape), this.weight);
      this.shapeBefore = this.shape;
    }
    this.length = this.last = this.lastButOne = this.variableCount = 0;
    this.shape = 1;
  }

  private addPhrase(next: number): void {
    this.sink.add(Channel.phrase, mix(mix(mix(1, this.lastButOne), this.last), next), this.weight);
  }
}

/** The names that a short function takes from outside, such as the field of a getter. */
function readOutsideNames(
  { tokens: { kind, text }, statements }: Listing,
  isTemplate: Uint8Array,
  sink: FeatureSink,
): void {
  const header = text.subarray(0, statements[0].end);
  const own = new Set(header.subarray(header.indexOf(OPEN) + 1));
  for (const [at, { first, end }] of statements.entries()) {
    for (let index = first; index < end && at > 0 && !isTemplate[at]; index++) {
      if (kind[index] !== Kind.name) continue;
      const isDeclared = kind[index - 1] === Kind.name || text[index - 1] === FOR || MODIFIERS.has(text[index - 1]);
      // What is assigned is a local, except in a setter, whose one statement does nothing else.
      if (isDeclared || (index === first && ASSIGNMENTS.has(text[index + 1]) && statements.length > 2))
        own.add(text[index]);
      const isType = index + 1 < end && kind[index + 1] === Kind.name;
      if (!isType && (!own.has(text[index]) || text[index - 1] === DOT)) sink.add(Channel.outside, text[index], 1);
    }
  }
}

/** Gives the sink every feature of the statements that are not template. Only `order` looks beyond one statement. */
export function readFeatures(listing: Listing, isTemplate: Uint8Array, sink: FeatureSink): void {
  const { kind, text, start, end } = listing.tokens;
  const definitions = definitionsOf(listing);
  const isUnused = markUnused(listing, definitions);
  const clause = new Clause(sink);
  for (let at = 0; at < listing.statements.length; at++) {
    if (isTemplate[at]) continue;
    const statement = listing.statements[at];
    const weight = isUnused[at] ? UNUSED_WEIGHT : 1;
    clause.weight = weight;
    for (let index = statement.first; index < statement.end; index++) {
      const token = text[index];
      const next = index + 1 < statement.end ? text[index + 1] : 0;
      if (token === AT && next === OVERRIDE) {
        index++;
      } else if (kind[index] === Kind.name) {
        const before = text[index - 1];
        const isType = next !== 0 && kind[index + 1] === Kind.name;
        const isMember = next === OPEN || before === DOT || before === ARROW || before === SCOPE;
        const isForeign = (isType || isMember) && !definitions.names.has(token);
        sink.add(isForeign ? Channel.library : Channel.variable, token, weight);
        // Without its type, a declaration equals the assignment that it can be split into.
        if (isType) continue;
        if (isForeign) clause.push(Kind.name, token);
        else clause.pushVariable(token);
      } else if (kind[index] === Kind.symbol) {
        if (token === SEMICOLON) clause.end();
        if (token === CLOSE || isPunctuation(token)) continue;
        const unflipped = token === GREATER ? LESS : token === AT_LEAST ? AT_MOST : token;
        clause.push(unflipped, unflipped);
      } else if (token === FOR || token === WHILE) {
        clause.push(FOR, FOR);
        clause.end();
        if (next === OPEN) index++;
      } else if (kind[index] === Kind.keyword) {
        if (!MODIFIERS.has(token)) clause.push(token, token);
      } else if (kind[index] === Kind.number) {
        sink.add(Channel.number, token, weight);
        clause.push(Kind.number, token);
      } else if (kind[index] === Kind.string) {
        sink.add(Channel.string, token, weight * Math.min(3, (end[index] - start[index]) / STRING_UNIT));
        clause.push(Kind.string, Kind.string);
      }
    }
    clause.end();
  }
  if (listing.tokens.count > 0 && listing.tokens.count < SHORT_TOKENS) readOutsideNames(listing, isTemplate, sink);
}
