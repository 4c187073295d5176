import { Checkbox } from '../../ui/Field.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { RequestLog } from './RequestLog.tsx';

export function PrivacySettings() {
  const stored = useEngine([null, 'nothing leaves'], (api) => api.privacy.nothingLeaves(), { watch: ['switch'] });
  const set = useEngineAction((api, on: boolean) => api.privacy.setNothingLeaves(on));
  return (
    <section className="card stack">
      <h2>Privacy</h2>
      <div>
        {/* It shows what is stored, never what was only asked for: a tick means that it is in force. */}
        {stored.isSuccess && (
          <Checkbox checked={stored.data} onChange={set.mutate}>
            <strong>Nothing leaves this machine</strong>
          </Checkbox>
        )}
        <p className="hint">
          Blocks every request to another machine, at once and in every tab. An LLM on localhost or in this browser
          still works, and the app still loads its own files from this site.
        </p>
      </div>
      <ErrorNotice error={stored.error ?? set.error} />
      <RequestLog />
    </section>
  );
}
