import { Fault } from '../fault.ts';
import { formatCount, formatLimit } from '../format.ts';

const MB = 1e6;

/** docs/formats.md states these. */
export const LIMITS = {
  sourceBytes: 5 * MB,
  /** Notebooks carry their pictures. */
  notebookBytes: 100 * MB,
  tableBytes: 500 * MB,
  unpackedBytes: 2000 * MB,
  codeCharacters: 500 * MB,
  entries: 250_000,
  nesting: 5,
  pairs: 10_000_000,
  types: 65_535,
} as const;

const PART = 'Import a part of it.';

const REFUSALS = {
  unpackedBytes: [
    `unpacks to more than ${formatLimit(LIMITS.unpackedBytes)}`,
    'Unpack it yourself and import the code that you want to compare.',
  ],
  codeCharacters: [`brings the code to more than ${formatLimit(LIMITS.codeCharacters)}`, PART],
  entries: [`brings the number of files to more than ${formatCount(LIMITS.entries)}`, PART],
  nesting: [`is an archive nested more than ${LIMITS.nesting} deep`, 'Unpack the outer archives first.'],
  pairs: [`brings the number of pairs to more than ${formatCount(LIMITS.pairs)}`, PART],
  types: [`has more than ${formatCount(LIMITS.types)} types of pair`, 'Rename its type column.'],
} as const;

/** Ends the whole import, where another fault would only leave one file out. */
export class OverLimit extends Fault {}

export function checkLimit(limit: keyof typeof REFUSALS, amount: number, path: string): void {
  if (amount <= LIMITS[limit]) return;
  const [cause, remedy] = REFUSALS[limit];
  throw new OverLimit(`"${path}" ${cause}, which is the limit.`, remedy);
}
