import { Pencil, RotateCw, Sparkles } from 'lucide-react';
import { use } from 'react';
import { type ExplanationSource, sourceName } from '../../core/llm/explanation.ts';
import type { Entry } from '../../engine/explain/overview.ts';
import type { ExplainActions } from './use-dialogs.tsx';
import { VariantContext } from './use-explanations.ts';
import './explain.css';

const ASK_LABELS = { done: 'Redo', failed: 'Retry', missing: 'Explain' };

function SourceBadge({ source }: { source: ExplanationSource }) {
  const label =
    source.kind === 'llm'
      ? source.model
      : { dataset: 'Data set', edited: 'Edited', sample: 'Model-written' }[source.kind];
  return (
    <span className="badge clipped" title={`From ${sourceName(source)}`}>
      {label}
    </span>
  );
}

/** One fragment's explanation: read it, edit it, or ask for it. */
export function ExplanationPanel({ entry, actions }: { entry: Entry; actions: ExplainActions }) {
  const { id, title, record } = entry;
  const variant = use(VariantContext);
  return (
    <section className="explanation" aria-label={`Explanation of ${title}`}>
      {record?.status === 'done' && <p>{record.text}</p>}
      {record?.status === 'failed' && <p className="failure">{record.reason}</p>}
      {!record && <p className="muted">No explanation yet.</p>}
      <div className="explanation-tools">
        {record?.status === 'done' && <SourceBadge source={record.source} />}
        {record?.status === 'failed' && <span className="badge bad">Failed</span>}
        <button type="button" className="quiet small" onClick={() => actions.edit(entry)}>
          <Pencil />
          {record?.status === 'done' ? 'Edit' : 'Write'}
        </button>
        <button
          type="button"
          className="quiet small"
          onClick={() => actions.ask({ kind: 'chosen', ids: [id], variant })}
        >
          {record ? <RotateCw /> : <Sparkles />}
          {ASK_LABELS[record?.status ?? 'missing']}
        </button>
      </div>
    </section>
  );
}
