import { hasEnded } from './difference.ts';
import type { DifferenceKind } from './difference-kinds.ts';
import type { Trial } from './duel.ts';
import type { Exploration } from './explore.ts';
import { hashValues } from './hash.ts';
import { Oddity, oddityOf } from './inputs/oddity.ts';
import { sizeOf } from './inputs/shrink.ts';
import { neutral, roughly } from './likeness.ts';
import type { Outcome } from './program.ts';

export type Verdict =
  | { readonly kind: 'differ'; readonly score: number; readonly witness: Trial }
  | { readonly kind: 'alike'; readonly score: number }
  | { readonly kind: 'unknown'; readonly score: number; readonly reason: string };

/**
 * The highest score of a pair with a difference of each kind, on inputs that are ordinary, on a boundary, null or
 * extreme. The order follows what FEMP's reviewers tolerated in its training pairs: mostly what is at 0.8 or above.
 */
const CEILINGS: Record<DifferenceKind, readonly [number, number, number, number]> = {
  value: [0.3, 0.4, 0.5, 0.7],
  arguments: [0.3, 0.4, 0.5, 0.7],
  printed: [0.3, 0.4, 0.5, 0.7],
  throwing: [0.45, 0.5, 0.6, 0.85],
  stopping: [0.45, 0.8, 0.8, 0.85],
  rounding: [0.8, 0.8, 0.8, 0.8],
  exception: [0.9, 0.9, 0.9, 0.9],
};
const TOLERATED = 0.8;

const ceilingOf = ({ difference, input }: Trial) => (difference ? CEILINGS[difference][oddityOf(input)] : 1);

const returned = ({ ending }: Outcome) => ending.kind === 'returned';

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

const isSilent = ({ ending, printed, changedArguments }: Outcome) =>
  ending.kind === 'returned'
    ? neutral(ending.value) === null && !printed && !changedArguments
    : ending.kind !== 'threw';

/** Why the trials show too little to call the two alike, if they do. */
function doubtOf(trials: readonly Trial[]): string | undefined {
  const agreed = trials.filter(({ a, b }) => returned(a) && returned(b)).length;
  const constructs = trials.flatMap((trial) => unsupportedIn(trial) ?? []);
  if (constructs.length > agreed / 2) return `Cannot run ${constructs[0]}.`;
  if (agreed > 0 && trials.every(({ a, b }) => isSilent(a) && isSilent(b)))
    return 'Neither function returned a value, printed or changed an argument, so what they do cannot be seen.';
  if (agreed > 0) return undefined;
  if (trials.every(({ a, b }) => a.ending.kind === 'threw' && b.ending.kind === 'threw'))
    return 'Both functions threw on every input, which says nothing of what they do.';
  return 'On no input did both functions return within the budget.';
}

/** A hash of what a call did; 0 where it did not return. */
export function resultOf({ ending, printed, changedArguments = [] }: Outcome): number {
  return ending.kind === 'returned' ? hashValues([neutral(ending.value), printed, ...changedArguments], roughly) : 0;
}

/**
 * How far the two agree on everyday inputs: the mean of the plain share, and of the share beyond chance (Cohen's kappa).
 * Two unrelated tests agree nearly always, as both nearly always say no.
 */
function agreementOf(trials: readonly Trial[]): number {
  const everyday = trials.filter(
    (trial) =>
      (returned(trial.a) || returned(trial.b)) &&
      hasEnded(trial.a) &&
      hasEnded(trial.b) &&
      oddityOf(trial.input) <= Oddity.boundary,
  );
  const share = everyday.filter((trial) => ceilingOf(trial) < TOLERATED).length / everyday.length;
  if (!share) return 1;
  const counts = new Map<number, number>();
  for (const result of everyday.map(({ a }) => resultOf(a))) counts.set(result, (counts.get(result) ?? 0) + 1);
  const byChance = everyday.reduce((sum, { b }) => sum + (counts.get(resultOf(b)) ?? 0), 0) / everyday.length ** 2;
  return 1 - (share + Math.min(1, share / (1 - byChance))) / 2;
}

export function verdictOf({ trials, reached }: Exploration): Verdict {
  const witnesses = trials.flatMap((trial) => (trial.difference ? { trial, ceiling: ceilingOf(trial) } : []));
  const ceiling = witnesses.reduce((lowest, witness) => Math.min(lowest, witness.ceiling), 1);
  const reason = ceiling >= CEILINGS.exception[0] ? doubtOf(trials) : undefined;
  if (reason) return { kind: 'unknown', score: Number.NaN, reason };
  if (witnesses.length === 0) return { kind: 'alike', score: 0.95 + 0.05 * Math.min(...reached.map(shareReached)) };

  const gravest = witnesses.flatMap(({ trial, ceiling: own }) =>
    own === ceiling ? { trial, size: sizeOf(trial.input) } : [],
  );
  const witness = gravest.reduce((best, other) => (other.size < best.size ? other : best)).trial;
  return { kind: 'differ', score: ceiling * agreementOf(trials), witness };
}
