import { formatCount, formatScore } from '../../../core/format.ts';
import { TypeBadge } from '../../explore/lists/badges.tsx';
import { useExploration } from '../../explore/use-exploration.ts';
import { useEngine } from '../../study/use-engine.ts';
import { typeInList } from './frozen.ts';

const PRINTED = { from: 0, to: 50 };

/** On paper this takes the place of the list, which draws only the rows in view. */
export function PrintedPairs() {
  const { study, listQuestion, tally, threshold } = useExploration();
  const page = useEngine([study.id, 'printed', listQuestion], (api) => api.explore.pairs(listQuestion, PRINTED));
  const { pairCount = 0, listedCount = 0, isExact } = tally.data ?? {};
  const rows = page.data?.rows.slice(0, listedCount) ?? [];
  if (rows.length === 0) return null;
  return (
    <table className="printed-pairs">
      <caption>
        Pairs from {formatScore(threshold)} up: {rows.length} of {isExact ? '' : 'at least '}
        {formatCount(pairCount)}
      </caption>
      <thead>
        <tr>
          <th>Score</th>
          <th>First</th>
          <th>Second</th>
          <th>Type</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ a, b, score }) => (
          <tr key={`${a.index}/${b.index}`}>
            <td>{formatScore(score)}</td>
            {[a, b].map(({ index, title, place }) => (
              <td key={index}>
                {title} <span className="muted">{place}</span>
              </td>
            ))}
            <td>
              <TypeBadge type={typeInList(a.index, b.index)} score={score} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
