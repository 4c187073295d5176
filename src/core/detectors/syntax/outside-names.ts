import { hashWords } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { isProgram } from './boilerplate.ts';
import { Channel, type FeatureSink } from './channels.ts';
import type { Definitions } from './definitions.ts';
import type { Listing } from './listing.ts';
import { DOT, FOR, MODIFIERS, OPEN } from './symbols.ts';

const ASSIGNMENTS = hashWords('= :=');
const FIELD_MARKS = hashWords('. -> @');
/** A longer fragment has enough else to tell it from others. */
const SHORT_TOKENS = 80;
/** From here on, calls are left out: one `Math.abs` must not outweigh a loop. */
const TINY_TOKENS = 32;

/** Gives the sink the names that a short function takes from outside, such as the field of a getter. */
export function readOutsideNames(
  listing: Listing,
  definitions: Definitions,
  isTemplate: Uint8Array,
  sink: FeatureSink,
): void {
  const { kind, text } = listing.tokens;
  const statements = listing.statements.filter((_, at) => !isTemplate[at]);
  const size = statements.reduce((sum, { first, end }) => sum + end - first, 0);
  if (size === 0 || size >= SHORT_TOKENS || isProgram(listing, definitions)) return;
  const written = definitions.all.find(
    (it) => it.kind === 'function' && isTemplate.subarray(it.first, it.end).includes(0),
  );
  const header = listing.statements[written?.first ?? 0];
  const headerTokens = text.subarray(header.first, header.end);
  const own = new Set(headerTokens.subarray(headerTokens.indexOf(OPEN) + 1));
  const isCalled = (index: number) => text[index + 1] === OPEN || (text[index + 1] === DOT && text[index + 3] === OPEN);
  for (const statement of statements) {
    const { first, end } = statement;
    for (let index = first; index < end && statement !== header; index++) {
      if (kind[index] !== Kind.name || (size >= TINY_TOKENS && isCalled(index))) continue;
      const isDeclared = kind[index - 1] === Kind.name || text[index - 1] === FOR || MODIFIERS.has(text[index - 1]);
      // What is assigned is a local, except in a setter, whose one statement does nothing else.
      const isAssigned = index === first && ASSIGNMENTS.has(text[index + 1]) && statements.length > 2;
      if (isDeclared || isAssigned) own.add(text[index]);
      const isType = index + 1 < end && kind[index + 1] === Kind.name;
      if (!isType && (!own.has(text[index]) || FIELD_MARKS.has(text[index - 1])))
        sink.add(Channel.outside, text[index], 1);
    }
  }
}
