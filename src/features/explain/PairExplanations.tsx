import { Sparkles } from 'lucide-react';
import { countSources } from '../../core/llm/explanation.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ExplanationPanel } from './ExplanationPanel.tsx';
import { MixNotice, RunNotice } from './notices.tsx';
import { useDialogs } from './use-dialogs.tsx';
import { useEntry } from './use-explanations.ts';

/** The explanations of two fragments, by id, side by side. */
export function PairExplanations({ a, b }: { a: string; b: string }) {
  const { actions, dialogs } = useDialogs();
  const entries = { a: useEntry(a), b: useEntry(b) };
  const records = [entries.a.data?.record, entries.b.data?.record];
  return (
    <div className="stack">
      <div className="row spread">
        <h2>Explanations</h2>
        {entries.a.isSuccess && entries.b.isSuccess && records.every((record) => record?.status !== 'done') && (
          <button type="button" className="small" onClick={() => actions.ask({ kind: 'chosen', ids: [a, b] })}>
            <Sparkles />
            Explain both
          </button>
        )}
      </div>
      <div className="columns">
        {Object.entries(entries).map(([side, query]) => (
          <div key={side} className="card">
            <Loaded query={query}>{(entry) => <ExplanationPanel entry={entry} actions={actions} />}</Loaded>
          </div>
        ))}
      </div>
      <RunNotice actions={actions} />
      <MixNotice sources={countSources(records)} />
      {dialogs}
    </div>
  );
}
