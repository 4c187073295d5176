import { counted, formatCount } from '../../../core/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';
import { exactness, folding, listing } from './coverage.ts';
import { Histogram } from './Histogram.tsx';

function Figure({ count, noun, detail = '', more }: { count?: number; noun: string; detail?: string; more?: boolean }) {
  return (
    <div>
      <dt className="muted">
        {count === 1 ? noun : `${noun}s`} {detail}
      </dt>
      <dd title={more ? 'At least this many: see the note below' : undefined}>
        {count === undefined ? '…' : formatCount(count) + (more ? '+' : '')}
      </dd>
    </div>
  );
}

function Figures() {
  const { study, tally } = useExploration();
  const { pairCount, clusterCount, clusteredCount, isExact } = tally.data ?? {};
  return (
    <dl className="figures" aria-busy={tally.isFetching}>
      <Figure count={pairCount} noun="clone pair" more={!isExact} />
      <Figure count={clusterCount} noun="cluster" />
      <Figure count={clusteredCount} noun={study.unit} detail="with a clone" />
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
  const { overview, threshold } = useExploration();
  const mayMiss = threshold < (overview.exactFrom ?? 0);
  return (
    <section className="card explore-summary" aria-label="Summary">
      <Figures />
      <Histogram />
      <div className="hint coverage">
        <p>
          <span className={mayMiss ? 'may-miss' : undefined}>{exactness(overview)}</span>{' '}
          {[listing(overview), folding(overview), ...overview.notes].join(' ')}
        </p>
        {overview.abstainingCount > 0 && <Abstentions />}
      </div>
    </section>
  );
}
