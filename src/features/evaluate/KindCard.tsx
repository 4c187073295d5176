import {
  bestThreshold,
  type Curve,
  hasBothLabels,
  type KindCurves,
  ratesAt,
  strictAccuracyAt,
} from '../../core/evaluation/curves.ts';
import { counted, formatCount, formatPercent, formatScore } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { ThresholdChart } from './ThresholdChart.tsx';

interface Props {
  curves: KindCurves;
  threshold: number;
  onMove: (threshold: number) => void;
}

function RatesTable({ curve, rows }: { curve: Curve; rows: readonly (readonly [string, number | undefined])[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2}>Threshold</th>
          <th className="number">Accuracy</th>
          <th className="number">recall_E</th>
          <th className="number">recall_I</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, threshold]) => {
          if (threshold === undefined) return null;
          const { accuracy, recallE, recallI } = ratesAt(curve, threshold);
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{formatScore(threshold)}</td>
              <td className="number">{formatPercent(accuracy)}</td>
              <td className="number">{formatPercent(recallE)}</td>
              <td className="number">{formatPercent(recallI)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function KindCard({ curves: { kind, reported, trainThreshold }, threshold, onMove }: Props) {
  const { clones, nonClones } = reported;
  const title = `Clones against ${kind ? `${kind} pairs` : 'non-clones'}`;
  const abstained = clones.abstained + nonClones.abstained;
  const headlineThreshold = trainThreshold ?? threshold;
  if (!hasBothLabels(reported)) {
    return (
      <section className="card stack" aria-label={title}>
        <h2>{title}</h2>
        <Notice tone="warn">
          This detector has no score for {counted(abstained, 'pair')}, which leaves too few for a curve. Open one of
          them in Compare to see why, or choose another detector.
        </Notice>
      </section>
    );
  }
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      <p className="headline">
        <strong>{formatPercent(ratesAt(reported, headlineThreshold).accuracy)}</strong>
        <span className="hint">
          accuracy on {formatCount(clones.scored)} + {formatCount(nonClones.scored)}{' '}
          {trainThreshold === undefined
            ? 'pairs, at the current threshold'
            : 'held-out pairs, at the threshold chosen on the training pairs'}
        </span>
      </p>
      {abstained > 0 && (
        <Notice tone="warn">
          The detector has no score for {counted(abstained, 'more pair')}. Counting each as a mistake, accuracy is{' '}
          {formatPercent(strictAccuracyAt(reported, headlineThreshold))}.
        </Notice>
      )}
      <ThresholdChart curve={reported} threshold={threshold} onMove={onMove} />
      <RatesTable
        curve={reported}
        rows={[
          ['Current', threshold],
          ['From training pairs', trainThreshold],
          ['Best on these pairs (flatters)', bestThreshold(reported)],
        ]}
      />
    </section>
  );
}
