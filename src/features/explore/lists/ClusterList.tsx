import { useState } from 'react';
import { counted, formatCount, formatScore } from '../../../core/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine, useEngineAction } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';
import { FIRST_SPAN, PagedList } from './PagedList.tsx';

export function ClusterList() {
  const { study, question: narrowed, address, chosen, select } = useExploration();
  const question = address.picked ? { ...narrowed, filter: { ...narrowed.filter, selection: undefined } } : narrowed;
  const [span, setSpan] = useState(FIRST_SPAN);
  const page = useEngine([study.id, 'clusters', question, span], (api) => api.explore.clusters(question, span), {
    keepPrevious: true,
  });
  const pick = useEngineAction(async (api, rank: number) => {
    select(await api.explore.clusterSelection(question, rank), { picked: 'cluster' });
  });
  const { from = 0, rows = [], total = 0 } = page.data ?? {};
  const at = address.picked ? rows.findIndex(({ members }) => members.some(({ index }) => chosen?.[index])) : -1;
  const current = at < 0 ? -1 : from + at;
  return (
    <Loaded query={page}>
      {(clusters) => (
        <>
          <div className="list-heading hint" aria-hidden="true">
            <span>Size</span>
            <span>Members</span>
            <span>Weakest link</span>
          </div>
          <PagedList
            label="Clone clusters"
            count={total}
            page={clusters}
            onSpan={setSpan}
            current={address.picked && at < 0 ? (pick.variables ?? -1) : current}
            onPick={(_, rank) => pick.mutate(rank)}
            onStep={(steps) => pick.mutate(Math.max(0, Math.min(total - 1, (pick.variables ?? current) + steps)))}
          >
            {({ size, members, weakestLink }) => (
              <>
                <strong className="cluster-size">{formatCount(size)}</strong>
                <span className="fragment-cell">
                  <span className="clipped">
                    {[...new Set(members.map(({ title }) => title))].join(', ')}
                    {size > members.length && ', …'}
                  </span>
                  <span className="clipped detail">{members[0].place}</span>
                </span>
                <span className="number muted" title="The cluster splits at any threshold above its weakest link.">
                  {formatScore(weakestLink)}
                </span>
              </>
            )}
          </PagedList>
          {total === 0 ? (
            <p className="list-empty muted">There is no cluster. Lower the threshold or loosen the filters.</p>
          ) : (
            <p className="list-footer hint">{counted(total, 'cluster')}, each linked by a chain of clone pairs</p>
          )}
        </>
      )}
    </Loaded>
  );
}
