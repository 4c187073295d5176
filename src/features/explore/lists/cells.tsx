import { formatScore } from '../../../core/format.ts';
import { reaches } from '../../../core/pairs/survey.ts';
import type { FragmentRow } from '../../../engine/explore/rows.ts';

/** Cut at its start where it is too long, since the end of a path says more. */
function PathText({ text, className }: { text: string; className: string }) {
  return (
    <span className={`clipped path-text ${className}`}>
      <bdi>{text}</bdi>
    </span>
  );
}

/** `detail` takes the place of the file and line. */
export function FragmentCell({ fragment: { title, place }, detail }: { fragment: FragmentRow; detail?: string }) {
  return (
    <span className="fragment-cell" title={[title, place, detail].filter(Boolean).join('\n')}>
      {place ? <span className="clipped">{title}</span> : <PathText className="" text={title} />}
      {detail ? (
        <span className="clipped detail">{detail}</span>
      ) : (
        place && <PathText className="detail" text={place} />
      )}
    </span>
  );
}

export function ScoreCell({ score, threshold }: { score: number; threshold?: number }) {
  const isClone = threshold !== undefined && reaches(score, threshold);
  return (
    <span className="score-cell" data-clone={isClone}>
      {formatScore(score)}
      <span style={{ width: `${100 * Math.max(0, score)}%` }} />
    </span>
  );
}
