import { Check, X } from 'lucide-react';
import type { Labels } from '../../../core/explore/labels.ts';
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

const verdict = (isClone: boolean) => (isClone ? 'a clone' : 'not a clone');

/** The user's mark, filled, and the data set's label, in outline. */
export function LabelBadges({ label, mark }: Labels) {
  const badges = [
    label !== undefined && { isClone: label, kind: 'label', text: `Labelled as ${verdict(label)} in the data set` },
    mark !== undefined && { isClone: mark, kind: 'mark', text: `Marked as ${verdict(mark)}` },
  ];
  return badges
    .filter((badge) => badge !== false)
    .map(({ isClone, kind, text }) => (
      <span
        key={kind}
        className={`verdict ${kind} ${isClone ? 'good' : 'bad'}`}
        role="img"
        aria-label={text}
        title={text}
      >
        {isClone ? <Check /> : <X />}
      </span>
    ));
}
