import { paddedLength } from '../training/arrays.ts';
import type { Sequence } from './run.ts';

// jax-js compiles anew for every shape and keeps all of a call's inner values alive. So a batch goes through in small
// packs of a few fixed shapes, with sequences end to end in place of padding.
const PACK_PLACES = 512;
const LEAST_ROW = 128;

/** The most examples in a pack. */
export const SLOTS = 16;

interface Placed {
  readonly sequence: Sequence;
  /** The place of its first token, counted over all rows. */
  readonly start: number;
}

export interface Pack {
  readonly rowLength: number;
  /** How many places of each row are taken. */
  filled: number[];
  readonly examples: { readonly index: number; readonly placed: readonly Placed[] }[];
}

function tryToAdd(pack: Pack, index: number, sequences: readonly Sequence[]): boolean {
  if (pack.examples.length === SLOTS) return false;
  const filled = [...pack.filled];
  const placed: Placed[] = [];
  for (const sequence of sequences) {
    const row = filled.findIndex((taken) => taken + sequence.length <= pack.rowLength);
    if (row < 0) return false;
    placed.push({ sequence, start: row * pack.rowLength + filled[row] });
    filled[row] += sequence.length;
  }
  pack.filled = filled;
  pack.examples.push({ index, placed });
  return true;
}

/** Packs the chosen examples by first fit, the longest first. An example's sequences stay in one pack. */
export function packExamples(examples: readonly (readonly Sequence[])[], chosen: readonly number[]): Pack[] {
  const longest = (index: number) => Math.max(...examples[index].map(({ length }) => length));
  const packs: Pack[] = [];
  for (const index of chosen.toSorted((one, other) => longest(other) - longest(one))) {
    if (packs.some((pack) => tryToAdd(pack, index, examples[index]))) continue;
    const rowLength = paddedLength(longest(index), LEAST_ROW);
    const rows = Math.max(PACK_PLACES / rowLength, examples[index].length);
    const pack = { rowLength, filled: new Array(rows).fill(0), examples: [] };
    tryToAdd(pack, index, examples[index]);
    packs.push(pack);
  }
  return packs;
}
