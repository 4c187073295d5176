import { hashText, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { type Listing, ownTokens } from '../syntax/listing.ts';
import { CLOSE, DOT, OPEN } from '../syntax/symbols.ts';
import type { Weighing } from './boilerplate.ts';
import { inputsOf } from './inputs.ts';

/** `first` and `last` are the indices of the phrase's tokens. */
export type PhraseSink = (hash: number, weight: number, first: number, last: number) => void;

/** Numbers, the words of strings and the format of the input come from the task, so they say the most. */
const TASK_WEIGHT = 2.5;
const PAIR_WEIGHT = 1;
/** Runs of tokens in which the author's own names are left blank. */
const SHAPES = [
  { length: 3, weight: 0.45 },
  { length: 5, weight: 0.4 },
];
const WORD = /[\p{L}\p{N}_]+|[^\s"'`]/gu;

/** Gives the sink every phrase of the code, its weight scaled by that of its statement. */
export function readPhrases(code: string, listing: Listing, weighing: Weighing, sink: PhraseSink): void {
  const { kind, text, start, end } = listing.tokens;
  const { definitions, weights, isUsed } = weighing;
  const { format, places } = inputsOf(listing, isUsed);
  if (format) sink(format.hash, weights[format.statement] * TASK_WEIGHT, format.token, format.token);
  const spelling = (token: number) =>
    kind[token] === Kind.name ? hashText(code.slice(start[token], end[token]).toLowerCase()) : text[token];
  const shape = (token: number) => {
    if (kind[token] === Kind.string) return Kind.string;
    const isLibrary = (text[token + 1] === OPEN || text[token - 1] === DOT) && !definitions.names.has(text[token]);
    return kind[token] === Kind.name && !isLibrary ? Kind.name : text[token];
  };

  /** Pairs in which a variable that was read goes by its place in the input, whatever the author calls it. */
  function readUses(tokens: readonly number[], scale: number): void {
    const bare = tokens.filter((token) => text[token] !== OPEN && text[token] !== CLOSE);
    const part = (token: number) => mix(mix(9, places.get(text[token]) ?? 0), shape(token));
    for (let at = 1; at < bare.length; at++) {
      const [left, right] = [bare[at - 1], bare[at]];
      if (places.has(text[left]) || places.has(text[right]))
        sink(mix(mix(9, part(left)), part(right)), scale * PAIR_WEIGHT, left, right);
    }
  }

  for (const [at, statement] of listing.statements.entries()) {
    if (kind[statement.first] === Kind.import) continue;
    const scale = weights[at];
    const tokens = ownTokens(listing, statement);
    if (places.size > 0) readUses(tokens, scale);
    const spellings = tokens.map(spelling);
    const shapes = tokens.map(shape);
    for (let place = 0; place < tokens.length; place++) {
      const token = tokens[place];
      // A lone token, such as `break`, pairs with the statement's start.
      if (place > 0 || tokens.length === 1) {
        const pair = mix(mix(2, spellings[place - 1] ?? 0), spellings[place]);
        sink(pair, scale * PAIR_WEIGHT, tokens[place - 1] ?? token, token);
      }
      if (kind[token] === Kind.number) sink(mix(1, text[token]), scale * TASK_WEIGHT, token, token);
      if (kind[token] === Kind.string) {
        for (const [word] of code.slice(start[token], end[token]).matchAll(WORD)) {
          sink(mix(1, hashText(word)), scale * TASK_WEIGHT, token, token);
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
