import { asFine } from '../../core/evaluation/cells.ts';
import type { Asked, Shown } from '../../engine/evaluate/api.ts';
import { useAddress } from './address.ts';
import { FigureCard } from './FigureCard.tsx';
import { useEvaluation } from './use-report.ts';

interface Props {
  asked: Asked;
  shown: Shown;
  threshold: number;
  onMove: (threshold: number) => void;
}

/** A threshold of the user's own, and the confusion matrix there. It leaves the headline figures alone. */
export function ThresholdCard({ asked, shown: { chosen, domain, report }, threshold, onMove }: Props) {
  const [{ slice }] = useAddress();
  const key = ['confusion', slice, threshold] as const;
  const confusion = useEvaluation(asked, key, (api) => api.evaluate.confusion(asked, slice, threshold), true).data;
  const [min, max] = domain;
  return (
    <>
      <section className="card stack threshold-card">
        <h2>Try a threshold</h2>
        <div className="threshold-slider">
          <input
            type="range"
            aria-label="Threshold"
            {...{ min, max, step: (max - min) / 1000 }}
            value={threshold}
            onChange={({ target }) => onMove(target.valueAsNumber)}
          />
          <strong className="number">{asFine(threshold)}</strong>
        </div>
        <div className="row spread">
          <p className="hint">The matrix and the line in the charts follow it. The figures above do not.</p>
          {chosen !== undefined && (
            <button type="button" className="small" onClick={() => onMove(chosen)}>
              Go to {asFine(chosen)}, as above
            </button>
          )}
        </div>
      </section>
      {confusion ? <FigureCard figure={confusion} record={report.record} isHalf /> : <div className="card" />}
    </>
  );
}
