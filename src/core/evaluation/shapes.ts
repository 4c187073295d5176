import { hashWords } from '../code/hash.ts';
import { Kind, tokenize } from '../code/tokens.ts';
import type { Fragment } from '../datasets/dataset.ts';
import { statementsOf } from '../detectors/syntax/statements.ts';
import type { Job } from '../job.ts';

/** What a fragment's text is like, comments aside. */
export interface Shape {
  readonly statements: number;
  /** Each statement's depth, which in Python the tokens do not show. */
  readonly nesting: string;
  readonly branches: number;
  readonly lines: number;
  /** Hashes of its tokens in order, and of the distinct ones ascending. */
  readonly tokens: Int32Array;
  readonly vocabulary: Int32Array;
}

const BRANCHING = hashWords('if elif elsif elseif unless case when for foreach while until catch except rescue');

function shapeOf({ code, language }: Fragment): Shape {
  const read = tokenize(code, language);
  const tokens = read.text.slice(0, read.count);
  let [branches, lines] = [0, 0];
  for (let at = 0; at < read.count; at++) {
    if (read.kind[at] === Kind.keyword && BRANCHING.has(tokens[at])) branches++;
    if (read.indent[at] >= 0) lines++;
  }
  const vocabulary = Int32Array.from(new Set(tokens)).sort();
  const depths = statementsOf(read, language).map(({ depth }) => depth);
  return { statements: depths.length, nesting: depths.join(), branches, lines, tokens, vocabulary };
}

const known = new WeakMap<readonly Fragment[], readonly Shape[]>();

export async function shapesOf(fragments: readonly Fragment[], job: Job): Promise<readonly Shape[]> {
  const earlier = known.get(fragments);
  if (earlier) return earlier;
  const shapes: Shape[] = [];
  for (const fragment of fragments) {
    shapes.push(shapeOf(fragment));
    job.report({ stage: 'Counting statements', done: shapes.length, total: fragments.length });
    await job.breathe();
  }
  known.set(fragments, shapes);
  return shapes;
}

/** Of two ascending lists of distinct values. */
export function jaccard(one: Int32Array, other: Int32Array): number {
  let shared = 0;
  for (let [left, right] = [0, 0]; left < one.length && right < other.length; ) {
    if (one[left] === other[right]) shared++;
    if (one[left] <= other[right]) left++;
    else right++;
  }
  return shared / (one.length + other.length - shared || 1);
}

export const MEASURES = {
  statements: { name: 'Difference in statements', of: (a, b) => Math.abs(a.statements - b.statements) },
  branches: { name: 'Difference in branches', of: (a, b) => Math.abs(a.branches - b.branches) },
  jaccard: { name: 'Token Jaccard', of: (a, b) => jaccard(a.vocabulary, b.vocabulary) },
  lines: { name: 'Mean lines', of: (a, b) => (a.lines + b.lines) / 2 },
} satisfies Record<string, { name: string; of(a: Shape, b: Shape): number }>;

export type Measure = keyof typeof MEASURES;

export function measured(
  measure: Measure,
  shapes: readonly Shape[],
  { a, b }: { a: Uint32Array; b: Uint32Array },
  among: Uint32Array,
): Float64Array {
  return new Float64Array(among).map((pair) => MEASURES[measure].of(shapes[a[pair]], shapes[b[pair]]));
}
