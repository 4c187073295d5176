import { counted, formatCount } from '../../core/format.ts';
import type { HostLog, LoggedRequest } from '../../storage/requests.ts';
import { download } from '../../ui/download.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { formatTime } from './format-time.ts';
import './studies.css';

const OUTCOMES = { sent: 'Sent', blocked: 'Blocked', failed: 'No answer', redirected: 'Redirect not followed' };

function outcomeOf({ outcome, answeredBy }: LoggedRequest): string {
  if (typeof outcome === 'string') return OUTCOMES[outcome];
  return answeredBy ? `${outcome} from ${answeredBy}` : `${outcome}`;
}

function Host({ log: { host, sentCount, blockedCount, latest } }: { log: HostLog }) {
  return (
    <details className="host-log">
      <summary>
        <strong>{host}</strong> <span className="muted">{counted(sentCount, 'request')} sent</span>{' '}
        {blockedCount > 0 && <span className="badge warn">{formatCount(blockedCount)} blocked</span>}
      </summary>
      <section aria-label={`Requests to ${host}`}>
        <table>
          <thead>
            <tr>
              <th>Time</th>
              <th>Purpose</th>
              <th>Method</th>
              <th className="number">Bytes in the body</th>
              <th>Outcome</th>
            </tr>
          </thead>
          <tbody>
            {latest.map((request) => (
              <tr key={request.id}>
                <td>{formatTime(request.time, 'medium')}</td>
                <td>{request.purpose}</td>
                <td>{request.method}</td>
                <td className="number">{formatCount(request.bodyBytes)}</td>
                <td>{outcomeOf(request)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {latest.length < sentCount + blockedCount && (
        <p className="hint">These are the latest {latest.length}. The CSV has all of them.</p>
      )}
    </details>
  );
}

export function RequestLog() {
  const log = useEngine([null, 'requests'], (api) => api.privacy.log(), { watch: ['requests'] });
  const clear = useEngineAction((api) => api.privacy.clearLog());
  const save = useEngineAction(async (api) =>
    download(new Blob([await api.privacy.logAsCsv()], { type: 'text/csv' }), 'clonescope-requests.csv'),
  );
  return (
    <>
      <div className="row spread">
        <h3>Requests to other hosts</h3>
        {!!log.data?.length && (
          <div className="row">
            <button type="button" className="small" onClick={() => save.mutate()}>
              Save the log as CSV
            </button>
            <button type="button" className="small" onClick={() => clear.mutate()}>
              Clear the log
            </button>
          </div>
        )}
      </div>
      <ErrorNotice error={clear.error ?? save.error} />
      <Loaded query={log}>
        {(hosts) =>
          hosts.length === 0 ? (
            <p className="muted">The log is empty. Each request is listed here before it goes, without its contents.</p>
          ) : (
            hosts.map((host) => <Host key={host.host} log={host} />)
          )
        }
      </Loaded>
    </>
  );
}
