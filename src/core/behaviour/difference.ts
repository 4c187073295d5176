import type { DifferenceKind } from './difference-kinds.ts';
import { Likeness, likeness, likenessOfAll } from './likeness.ts';
import type { Outcome } from './program.ts';
import type { Input } from './values.ts';

export interface Rules {
  readonly counted: readonly DifferenceKind[];
  /** Languages name their exceptions differently, so across them the names are not compared. */
  readonly acrossLanguages: boolean;
}

/** A call that runs out of budget differs only from one that returned in this share of its steps. */
export const STOPPING_RATIO = 1000;

/** Whether one call returned and the other ran out of budget. */
export function isStalled(a: Outcome, b: Outcome): boolean {
  const [x, y] = [a.ending.kind, b.ending.kind];
  return (x === 'returned' && y === 'exhausted') || (x === 'exhausted' && y === 'returned');
}

export function hasEnded({ ending }: Outcome): boolean {
  return ending.kind === 'returned' || ending.kind === 'threw';
}

/** The gravest difference that counts between two calls that both ended. */
export function differenceOf(input: Input, a: Outcome, b: Outcome, rules: Rules): DifferenceKind | undefined {
  if (!hasEnded(a) || !hasEnded(b)) return undefined;
  const { counted, acrossLanguages } = rules;
  const counts = (kind: DifferenceKind) => (counted.includes(kind) ? kind : undefined);
  if (a.ending.kind === 'threw' && b.ending.kind === 'threw')
    return a.ending.error === b.ending.error || acrossLanguages ? undefined : counts('exception');
  if (a.ending.kind !== 'returned' || b.ending.kind !== 'returned') return counts('throwing');
  const values = likeness(a.ending.value, b.ending.value, acrossLanguages);
  if (values === Likeness.different && counts('value')) return 'value';
  const effects =
    (a.changedArguments || b.changedArguments) && counts('arguments')
      ? likenessOfAll(a.changedArguments ?? input, b.changedArguments ?? input, acrossLanguages)
      : Likeness.same;
  if (effects === Likeness.different) return 'arguments';
  if (a.printed !== b.printed && counts('printed')) return 'printed';
  return values === Likeness.close || effects === Likeness.close ? counts('rounding') : undefined;
}
