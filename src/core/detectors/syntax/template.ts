import { mix } from '../../code/hash.ts';
import type { DetectorContext } from '../detector.ts';
import { exactHash, type Listing, listingOf } from './listing.ts';
import { expandMacros } from './macros.ts';

/** A shorter statement, such as `i++`, could be anyone's: it is template only beside its neighbour from there. */
const TELLING_TOKENS = 8;

/** Starter code, as hashes of its longer statements and headers, and of each two statements in a row. */
export type Template = ReadonlySet<number>;

export function readTemplate(files: DetectorContext['template']): Template {
  const template = new Set<number>();
  const subjects = files.flatMap(({ text, language }) =>
    [text, expandMacros(text, language)].map((code) => ({ code, language })),
  );
  for (const subject of subjects) {
    const listing = listingOf(subject);
    const { statements } = listing;
    const hashes = statements.map((statement) => exactHash(listing, statement));
    for (const [index, { first, end, depth }] of statements.entries()) {
      // Students write after a header and before a function's last statement, so those often have no neighbour left.
      const isAtEdge = statements[index + 1]?.depth !== depth;
      if (isAtEdge || end - first >= TELLING_TOKENS) template.add(hashes[index]);
      if (index > 0) template.add(mix(mix(1, hashes[index - 1]), hashes[index]));
    }
  }
  return template;
}

/** For each statement, 1 where it came from the template. */
export function markTemplate(listing: Listing, template: Template): Uint8Array {
  const marks = new Uint8Array(listing.statements.length);
  if (template.size === 0) return marks;
  const hashes = listing.statements.map((statement) => exactHash(listing, statement));
  for (const [index, hash] of hashes.entries()) {
    if (template.has(hash)) marks[index] = 1;
    if (index > 0 && template.has(mix(mix(1, hashes[index - 1]), hash))) marks.fill(1, index - 1, index + 1);
  }
  return marks;
}
