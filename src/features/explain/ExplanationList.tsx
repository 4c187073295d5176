import { use, useDeferredValue, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { formatCount } from '../../core/format.ts';
import type { Overview, Status } from '../../engine/explain/overview.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { ExplanationPanel } from './ExplanationPanel.tsx';
import type { ExplainActions } from './use-dialogs.tsx';
import { useEntry, VariantContext, WATCH } from './use-explanations.ts';

const STATUS_NAMES: Record<Status, string> = { done: 'Explained', missing: 'Missing', failed: 'Failed' };
const STATUSES = Object.keys(STATUS_NAMES) as Status[];
const GLIMPSE_LENGTH = 200;

function Row({ index, actions }: { index: number; actions: ExplainActions }) {
  const entry = useEntry(index).data;
  return (
    <div className="explanation-row">
      {entry && (
        <>
          <button
            type="button"
            className="quiet explanation-subject"
            title="Show the code"
            onClick={() => actions.edit(entry)}
          >
            <span className="clipped">
              <strong>{entry.title}</strong> <span className="hint">{entry.place}</span>
            </span>
            <code className="clipped muted">{entry.code.trimStart().slice(0, GLIMPSE_LENGTH)}</code>
          </button>
          <ExplanationPanel entry={entry} actions={actions} />
        </>
      )}
    </div>
  );
}

export function ExplanationList({ counts, actions }: { counts: Overview['counts']; actions: ExplainActions }) {
  const { id, fragmentCount } = useStudy();
  const [parameters, setParameters] = useSearchParams();
  const status = STATUSES.find((known) => known === parameters.get('status')) ?? 'all';
  const [typed, setTyped] = useState('');
  const text = useDeferredValue(typed);
  const variant = use(VariantContext);
  const found = useEngine(
    [id, 'find explanations', status, text, variant],
    (api) => api.explain.find(id, status, text, variant),
    {
      watch: WATCH,
      keepPrevious: true,
    },
  );
  const indices = useMemo(() => Array.from(found.data ?? []), [found.data]);
  return (
    <div className="card stack">
      <div className="row">
        <select
          aria-label="Status"
          value={status}
          onChange={(event) => setParameters({ ...Object.fromEntries(parameters), status: event.target.value })}
        >
          <option value="all">All ({formatCount(fragmentCount)})</option>
          {STATUSES.map((known) => (
            <option key={known} value={known}>
              {STATUS_NAMES[known]} ({formatCount(counts[known])})
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Filter"
          placeholder="Filter by name or text"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <span className="hint" role="status">
          {formatCount(counts.done)} of {formatCount(fragmentCount)} explained
          {counts.failed > 0 && `, ${formatCount(counts.failed)} failed`}
        </span>
      </div>
      <Loaded query={found}>
        {() =>
          indices.length === 0 ? (
            <p className="muted">Nothing matches. Choose another status, or clear the filter.</p>
          ) : (
            <VirtualList label="Functions" items={indices} rowHeight={66} maxHeight="max(24rem, 100dvh - 13rem)">
              {(index) => <Row index={index} actions={actions} />}
            </VirtualList>
          )
        }
      </Loaded>
    </div>
  );
}
