import { useState } from 'react';
import { counted, formatCount, formatScore } from '../../../core/format.ts';
import type { PairRow } from '../../../engine/explore/lists.ts';
import { Checkbox } from '../../../ui/Field.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { useLocatedPair } from '../preview/use-located-pair.ts';
import type { PairActions } from '../preview/use-pair-actions.ts';
import { useExploration } from '../use-exploration.ts';
import { TypeBadge, Verdict } from './badges.tsx';
import { FragmentCell, ScoreCell } from './cells.tsx';
import { FIRST_SPAN, PagedList } from './PagedList.tsx';

const keyOf = ({ a, b }: PairRow) => `${a.index}/${b.index}`;

/** Labels and types come after the rows, so that neither holds them up. */
function useAnnotations(rows: readonly PairRow[] = []) {
  const { study } = useExploration();
  const keys = rows.map(keyOf);
  const pairs = { a: Uint32Array.from(rows, ({ a }) => a.index), b: Uint32Array.from(rows, ({ b }) => b.index) };
  const byKey = async <T,>(values: Promise<T[]>) => new Map((await values).map((value, at) => [keys[at], value]));
  const options = { enabled: rows.length > 0, keepPrevious: true };
  const labels = useEngine([study.id, 'labels', keys], (api) => byKey(api.explore.labels(study.id, pairs)), {
    ...options,
    watch: ['data', 'marks'],
  });
  const types = useEngine([study.id, 'types', keys], (api) => byKey(api.explore.types(study.id, pairs)), options);
  return { labels: labels.data, types: types.data };
}

function Footer() {
  const { overview, tally, address, change, question, rowCount } = useExploration();
  if (!tally.data) return null;
  const { pairCount, listedCount, weakerCount } = tally.data;
  const threshold = formatScore(question.threshold);
  if (rowCount === 0 && overview.exactFrom !== 0 && !overview.histogram.some(Boolean))
    return <p className="list-empty muted">This detector has found no pair. Try another one.</p>;
  if (rowCount === 0)
    return <p className="list-empty muted">No pair is listed. Lower the threshold or loosen the filters.</p>;
  if (listedCount === 0)
    return <p className="list-footer hint">No listed pair reaches {threshold}. These come closest.</p>;
  return (
    <div className="list-footer hint row spread">
      <span>
        {listedCount < pairCount
          ? `${formatCount(listedCount)} of ${counted(pairCount, 'pair')} are listed; an export has all`
          : `${counted(listedCount, 'pair')} from ${threshold} up`}
      </span>
      {weakerCount > 0 && (
        <Checkbox
          checked={address.weaker === 'shown'}
          onChange={(shown) => change({ weaker: shown ? 'shown' : undefined })}
        >
          Show weaker pairs
        </Checkbox>
      )}
    </div>
  );
}

export function PairList({ actions }: { actions: Pick<PairActions, 'step' | 'compare'> }) {
  const { study, listQuestion, tally, rowCount, threshold, change } = useExploration();
  const [span, setSpan] = useState(FIRST_SPAN);
  const page = useEngine([study.id, 'pairs', listQuestion, span], (api) => api.explore.pairs(listQuestion, span), {
    keepPrevious: true,
  });
  const { labels, types } = useAnnotations(page.data?.rows);
  const located = useLocatedPair();
  if (tally.error) return <ErrorNotice error={tally.error} onRetry={() => [tally.refetch(), page.refetch()]} />;
  return (
    <Loaded query={page}>
      {(rows) => (
        <>
          <div className="list-heading hint" aria-hidden="true">
            <span>Score</span>
            <span>Pair</span>
            <span className="badges">
              <span>Label</span>
              <span>Mark</span>
              <span>Type</span>
            </span>
          </div>
          <PagedList
            key={JSON.stringify([listQuestion.filter, listQuestion.type])}
            label="Ranked pairs"
            count={rowCount}
            page={rows}
            onSpan={setSpan}
            current={located?.rank ?? -1}
            onPick={({ a, b }) => change({ a: a.id, b: b.id })}
            onStep={actions.step}
            onEnter={actions.compare}
          >
            {(pair) => (
              <>
                <ScoreCell score={pair.score} threshold={threshold} />
                <FragmentCell fragment={pair.a} />
                <FragmentCell fragment={pair.b} />
                {pair.isFolded && (
                  <span className="badge" title="One of many equal copies. Its other pairs are listed under the first.">
                    folded
                  </span>
                )}
                <span className="badges">
                  <Verdict kind="label" isClone={labels?.get(keyOf(pair))?.label} />
                  <Verdict kind="mark" isClone={labels?.get(keyOf(pair))?.mark} />
                  <TypeBadge type={types?.get(keyOf(pair))} score={pair.score} />
                </span>
              </>
            )}
          </PagedList>
          <Footer />
        </>
      )}
    </Loaded>
  );
}
