import type { DifferenceKind } from './difference-kinds.ts';
import type { Trial } from './duel.ts';
import type { Exploration } from './explore.ts';
import { Oddity, oddityOf } from './inputs/oddity.ts';
import { sizeOf } from './inputs/shrink.ts';

export type Verdict =
  | { readonly kind: 'differ'; readonly score: number; readonly witness: Trial }
  | { readonly kind: 'alike'; readonly score: number }
  | { readonly kind: 'unknown'; readonly score: number; readonly reason: string };

/**
 * The highest score of a pair with a difference of each kind, on inputs that are ordinary, on a boundary, extreme or
 * null. The order follows what FEMP's reviewers tolerated in its training pairs.
 */
const CEILINGS: Record<DifferenceKind, readonly [number, number, number, number]> = {
  value: [0.3, 0.4, 0.5, 0.6],
  arguments: [0.3, 0.4, 0.5, 0.6],
  printed: [0.3, 0.4, 0.5, 0.6],
  throwing: [0.65, 0.7, 0.75, 0.8],
  stopping: [0.65, 0.7, 0.75, 0.8],
  rounding: [0.85, 0.85, 0.85, 0.85],
  exception: [0.9, 0.9, 0.9, 0.9],
};

const ceilingOf = ({ difference, input }: Trial) => (difference ? CEILINGS[difference][oddityOf(input)] : 1);

const returned = ({ ending }: Trial['a']) => ending.kind === 'returned';

export function shareReached(reached: Uint8Array): number {
  return reached.length === 0 ? 1 : reached.reduce((sum, mark) => sum + mark, 0) / reached.length;
}

function unsupportedIn({ a, b }: Trial): string | undefined {
  return a.ending.kind === 'unsupported'
    ? a.ending.construct
    : b.ending.kind === 'unsupported'
      ? b.ending.construct
      : undefined;
}

/** Why the trials show too little to call the two alike, if they do. */
function doubtOf(trials: readonly Trial[]): string | undefined {
  const agreed = trials.filter(({ a, b }) => returned(a) && returned(b)).length;
  const constructs = trials.flatMap((trial) => unsupportedIn(trial) ?? []);
  if (constructs.length > agreed / 2) return `Cannot run ${constructs[0]}.`;
  if (agreed > 0) return undefined;
  if (trials.every(({ a, b }) => a.ending.kind === 'threw' && b.ending.kind === 'threw'))
    return 'Both functions threw on every input, which says nothing of what they do.';
  return 'On no input did both functions return within the budget.';
}

export function verdictOf({ trials, reached }: Exploration): Verdict {
  const telling = trials.filter(
    ({ a, b, difference }) => (returned(a) && returned(b)) || (difference && difference !== 'exception'),
  );
  const witnesses = trials.flatMap((trial) => (trial.difference ? { trial, ceiling: ceilingOf(trial) } : []));
  const ceiling = witnesses.reduce((lowest, witness) => Math.min(lowest, witness.ceiling), 1);
  const reason = ceiling >= CEILINGS.exception[0] ? doubtOf(trials) : undefined;
  if (reason) return { kind: 'unknown', score: Number.NaN, reason };
  if (witnesses.length === 0) return { kind: 'alike', score: 0.95 + 0.05 * Math.min(...reached.map(shareReached)) };

  const gravest = witnesses.flatMap(({ trial, ceiling: own }) =>
    own === ceiling ? { trial, size: sizeOf(trial.input) } : [],
  );
  const witness = gravest.reduce((best, other) => (other.size < best.size ? other : best)).trial;
  const ordinary = telling.filter(({ input }) => oddityOf(input) <= Oddity.boundary);
  const grave = ordinary.filter((trial) => ceilingOf(trial) < CEILINGS.rounding[0]).length;
  return { kind: 'differ', score: ceiling * (1 - grave / Math.max(1, ordinary.length)), witness };
}
