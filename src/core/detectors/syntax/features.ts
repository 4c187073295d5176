import { Kind } from '../../code/tokens.ts';
import { weighStatements } from './boilerplate.ts';
import { Channel, type FeatureSink } from './channels.ts';
import { Clause } from './clause.ts';
import { definitionsOf, isWordyHeader } from './definitions.ts';
import { transferAt } from './input-output.ts';
import type { Listing } from './listing.ts';
import { readOutsideNames } from './outside-names.ts';
import {
  ARROW,
  AT,
  AT_LEAST,
  AT_MOST,
  CLOSE,
  CLOSE_SQUARE,
  DOT,
  FOR,
  GREATER,
  isPunctuation,
  LESS,
  MODIFIERS,
  OPEN,
  OPEN_SQUARE,
  OVERRIDE,
  SCOPE,
  SEMICOLON,
  WHILE,
} from './symbols.ts';

/** A string of this length counts once, and a longer one up to three times. */
const STRING_UNIT = 8;
/** The idioms hold C's and Java's function headers. Those of other languages are longer, and say as little. */
const WORDY_HEADER = 0.1;

/** Gives the sink every feature of the statements that are not template. Only `order` looks beyond one statement. */
export function readFeatures(listing: Listing, isTemplate: Uint8Array, sink: FeatureSink): void {
  const { kind, text, start, end } = listing.tokens;
  const definitions = definitionsOf(listing);
  const weights = weighStatements(listing, definitions);
  const clause = new Clause(sink);
  // Boilerplate goes last, so that it does not make repeats of the features of the rest.
  const order = Array.from(weights.keys()).sort((one, other) => weights[other] - weights[one]);
  for (const at of order) {
    if (isTemplate[at]) continue;
    const statement = listing.statements[at];
    const weight = weights[at] * (isWordyHeader(listing, at) ? WORDY_HEADER : 1);
    clause.weight = weight;
    for (let index = statement.first; index < statement.end; index++) {
      const token = text[index];
      const next = index + 1 < statement.end ? text[index + 1] : 0;
      if (token === AT && next === OVERRIDE) {
        index++;
      } else if (kind[index] === Kind.name) {
        const transfer = transferAt(listing.tokens, index, statement.end);
        if (transfer) {
          clause.push(transfer.word);
          index = transfer.end - 1;
          continue;
        }
        const before = text[index - 1];
        // `int[] a` and `int a[]` declare the same.
        while (text[index + 1] === OPEN_SQUARE && text[index + 2] === CLOSE_SQUARE && index + 2 < statement.end)
          index += 2;
        const isType = index + 1 < statement.end && kind[index + 1] === Kind.name;
        const isMember = next === OPEN || before === DOT || before === ARROW || before === SCOPE;
        const isForeign = (isType || isMember) && !definitions.names.has(token);
        sink.add(isForeign ? Channel.library : Channel.variable, token, weight);
        // Without its type, a declaration equals the assignment that it can be split into.
        if (isType) continue;
        if (isForeign) clause.push(token, Kind.name);
        else clause.push(Kind.name, token);
      } else if (kind[index] === Kind.symbol) {
        if (token === SEMICOLON) clause.end();
        if (token === CLOSE || isPunctuation(token)) continue;
        const unflipped = token === GREATER ? LESS : token === AT_LEAST ? AT_MOST : token;
        clause.push(unflipped);
      } else if (token === FOR || token === WHILE) {
        clause.push(FOR);
        clause.end();
        if (next === OPEN) index++;
      } else if (kind[index] === Kind.keyword) {
        if (!MODIFIERS.has(token)) clause.push(token);
      } else if (kind[index] === Kind.number) {
        sink.add(Channel.number, token, weight);
        clause.push(token, Kind.number);
      } else if (kind[index] === Kind.string) {
        sink.add(Channel.string, token, weight * Math.min(3, (end[index] - start[index]) / STRING_UNIT));
        clause.push(Kind.string);
      }
    }
    clause.end();
  }
  readOutsideNames(listing, definitions, isTemplate, sink);
}
