import { hashText, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { definitionsOf } from '../syntax/definitions.ts';
import { type Listing, ownTokens } from '../syntax/listing.ts';
import { DOT, OPEN } from '../syntax/symbols.ts';

/** `first` and `last` are the indices of the phrase's tokens. */
export type PhraseSink = (hash: number, weight: number, first: number, last: number) => void;

/** Numbers and the words of strings come from the task, so they say the most. */
const LITERAL_WEIGHT = 2.5;
const PAIR_WEIGHT = 1;
/** Runs of tokens in which the author's own names are left blank. */
const SHAPES = [
  { length: 3, weight: 0.45 },
  { length: 5, weight: 0.4 },
];
const WORD = /[\p{L}\p{N}_]+|[^\s"'`]/gu;

/** Gives the sink every phrase of the code, its weight scaled by that of its statement. */
export function readPhrases(code: string, listing: Listing, statementWeights: Float32Array, sink: PhraseSink): void {
  const { kind, text, start, end } = listing.tokens;
  const { names } = definitionsOf(listing);
  const spelling = (token: number) =>
    kind[token] === Kind.name ? hashText(code.slice(start[token], end[token]).toLowerCase()) : text[token];
  const shape = (token: number) => {
    if (kind[token] === Kind.string) return Kind.string;
    const isLibrary = (text[token + 1] === OPEN || text[token - 1] === DOT) && !names.has(text[token]);
    return kind[token] === Kind.name && !isLibrary ? Kind.name : text[token];
  };

  for (const [at, statement] of listing.statements.entries()) {
    if (kind[statement.first] === Kind.import) continue;
    const scale = statementWeights[at];
    const tokens = ownTokens(listing, statement);
    const spellings = tokens.map(spelling);
    const shapes = tokens.map(shape);
    for (let place = 0; place < tokens.length; place++) {
      const token = tokens[place];
      // A lone token, such as `break`, pairs with the statement's start.
      if (place > 0 || tokens.length === 1) {
        const pair = mix(mix(2, spellings[place - 1] ?? 0), spellings[place]);
        sink(pair, scale * PAIR_WEIGHT, tokens[place - 1] ?? token, token);
      }
      if (kind[token] === Kind.number) sink(mix(1, text[token]), scale * LITERAL_WEIGHT, token, token);
      if (kind[token] === Kind.string) {
        for (const [word] of code.slice(start[token], end[token]).matchAll(WORD)) {
          sink(mix(1, hashText(word)), scale * LITERAL_WEIGHT, token, token);
        }
      }
      for (const { length, weight } of SHAPES) {
        if (place + 1 < length) continue;
        let hash = length;
        for (let inRun = place + 1 - length; inRun <= place; inRun++) hash = mix(hash, shapes[inRun]);
        sink(hash, scale * weight, tokens[place + 1 - length], token);
      }
    }
  }
}
