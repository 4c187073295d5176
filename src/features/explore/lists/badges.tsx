import { Check, X } from 'lucide-react';
import { type PairType, typeAsClone } from '../../../core/explore/pair-types.ts';
import { reaches } from '../../../core/pairs/survey.ts';
import { TYPE_NAMES } from '../type-names.ts';
import { useExploration } from '../use-exploration.ts';

/** `type` is by syntax alone. */
export function TypeBadge({ type, score }: { type?: PairType; score: number }) {
  const { source, threshold } = useExploration();
  const shown = reaches(score, threshold) ? typeAsClone(type, source.detector) : type;
  if (!shown || shown === 'none') return null;
  return (
    <span className={shown === 'T4' ? 'badge warn' : 'badge info'} title={TYPE_NAMES[shown]}>
      {shown}
    </span>
  );
}

/** The data set's label, in outline, or the user's mark, filled. */
export function Verdict({ kind, isClone }: { kind: 'label' | 'mark'; isClone?: boolean }) {
  if (isClone === undefined) return null;
  const text = `${kind === 'label' ? 'Labelled' : 'Marked'} as ${isClone ? 'a clone' : 'not a clone'}`;
  return (
    <span className={`verdict ${kind} ${isClone ? 'good' : 'bad'}`} role="img" aria-label={text} title={text}>
      {isClone ? <Check /> : <X />}
    </span>
  );
}
