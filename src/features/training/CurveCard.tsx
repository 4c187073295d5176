import { isCancellation } from '../../core/job.ts';
import { describeRun } from '../../core/training/describe.ts';
import type { Card } from '../../core/training/model.ts';
import { Busy } from '../../ui/Busy.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { LossChart } from './LossChart.tsx';
import type { useRun } from './use-run.ts';

interface Props {
  run: ReturnType<typeof useRun>;
  inUse?: { name: string; card: Card };
}

/** The curve of the run that is under way or unfinished, else of the model in use. */
export function CurveCard({ run: { isRunning, unfinished, error, curve: live, start, discard }, inUse }: Props) {
  const curve = isRunning ? live : (unfinished?.curve ?? inUse?.card.curve ?? []);
  const epoch = Math.floor(curve.at(-1)?.epoch ?? 0) + 1;
  const name = isRunning ? undefined : (unfinished ?? inUse)?.name;
  return (
    <section className="card stack" aria-label="Learning curve">
      <h2 className="clipped">{name ? `Learning curve: ${name}` : 'Learning curve'}</h2>
      {!isCancellation(error) && <ErrorNotice error={error} />}
      {isRunning && <Busy label={curve.length > 0 ? `Epoch ${epoch}` : 'Getting ready…'} />}
      {unfinished && (
        <Notice>
          <div className="row spread">
            This run stopped in epoch {epoch}.
            <div className="row">
              <button type="button" className="primary small" onClick={() => start()}>
                Resume
              </button>
              <button type="button" className="small" onClick={discard}>
                Discard
              </button>
            </div>
          </div>
        </Notice>
      )}
      {curve.length > 0 && <LossChart curve={curve} />}
      {isRunning && <p className="hint">It goes on while you use other screens. After a reload, resume it here.</p>}
      {!isRunning && !unfinished && (
        <p className="hint">{inUse ? describeRun(inUse.card) : 'The loss is drawn here as it trains.'}</p>
      )}
    </section>
  );
}
