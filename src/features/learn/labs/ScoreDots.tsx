import { Label } from '../../../core/datasets/dataset.ts';
import { formatScore } from '../../../core/format.ts';
import { reaches } from '../../../core/pairs/survey.ts';

interface Props {
  scores: Float32Array;
  labels: Int8Array;
  threshold: number;
  chosen?: number;
  onChoose(pair: number): void;
}

const ROWS = [
  { label: Label.clone, name: 'Clones', noun: 'Clone' },
  { label: Label.nonClone, name: 'Not clones', noun: 'Not a clone' },
];

/** Steps by the golden ratio spread neighbours evenly up and down. */
const SPREAD = 0.618;

/** Each pair as a dot at its score. A filled dot is judged rightly at the threshold, and a ring wrongly. */
export function ScoreDots({ scores, labels, threshold, chosen, onChoose }: Props) {
  const ranked = [...scores.keys()].sort((one, other) => scores[one] - scores[other]);
  return (
    <div className="score-dots" style={{ '--threshold': `${100 * threshold}%` } as object}>
      {ROWS.map(({ label, name, noun }) => (
        <section key={name} aria-label={name} data-clones={label === Label.clone}>
          <h3>{name}</h3>
          {ranked
            .filter((pair) => labels[pair] === label)
            .map((pair, rank) => (
              <button
                key={pair}
                type="button"
                tabIndex={-1}
                className={reaches(scores[pair], threshold) === (label === Label.clone) ? undefined : 'mistake'}
                style={{ left: `${100 * scores[pair]}%`, top: `${26 + 64 * ((rank * SPREAD) % 1)}%` }}
                aria-label={`${noun}, score ${formatScore(scores[pair])}`}
                aria-current={pair === chosen}
                onClick={() => onChoose(pair)}
              />
            ))}
        </section>
      ))}
    </div>
  );
}
