import { counted, formatCount, formatPercent } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';
import { exactness, folding, listing } from './coverage.ts';
import { Histogram } from './Histogram.tsx';

function Figure({ value, caption }: { value?: string; caption: string }) {
  return (
    <div>
      <dt className="muted">{caption}</dt>
      <dd>{value ?? '…'}</dd>
    </div>
  );
}

function Figures() {
  const { study, overview, tally } = useExploration();
  const { data } = tally;
  return (
    <dl className="figures" aria-busy={tally.isFetching}>
      <Figure value={data && formatCount(data.pairCount) + (data.isExact ? '' : '+')} caption="clone pairs" />
      <Figure value={data && formatCount(data.clusterCount)} caption="clusters" />
      <Figure
        value={data && formatPercent(data.clusteredCount / overview.size, 0)}
        caption={`of ${study.unit}s have a clone`}
      />
    </dl>
  );
}

function Abstentions() {
  const { study, source, overview } = useExploration();
  const reasons = useEngine([study.id, 'abstentions', source], (api) => api.explore.abstentions(source));
  const count = overview.abstainingCount;
  return (
    <details className="abstentions">
      <summary>
        {counted(count, `${study.unit} has`, `${study.unit}s have`)} no score.{' '}
        {reasons.data?.length === 1 ? reasons.data[0].reason : 'See why.'}
      </summary>
      <Loaded query={reasons}>
        {(data) => (
          <ul>
            {data.map(({ reason, count, examples }) => (
              <li key={reason}>
                <strong>{formatCount(count)}:</strong> {reason} ({examples.join(', ')}
                {count > examples.length && ', …'})
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </details>
  );
}

export function Summary() {
  const { overview } = useExploration();
  return (
    <section className="card explore-summary" aria-label="Summary">
      <Figures />
      <Histogram />
      <div className="hint coverage">
        <p>{[exactness(overview), listing(overview), folding(overview), ...overview.notes].join(' ')}</p>
        {overview.abstainingCount > 0 && <Abstentions />}
      </div>
    </section>
  );
}
