import { useMemo } from 'react';
import { CartesianGrid, Legend, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { type Curve, ratesAt } from '../../core/evaluation/curves.ts';
import { formatPercent, formatScore } from '../../ui/format.ts';
import { useOwnTurn } from '../../ui/use-own-turn.ts';

const STEPS = 250;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

const SERIES = [
  { dataKey: 'accuracy', name: 'Accuracy', stroke: 'var(--ink)', strokeWidth: 2.5 },
  { dataKey: 'recallE', name: 'recall_E', stroke: 'var(--data-blue)', strokeWidth: 1.75 },
  { dataKey: 'recallI', name: 'recall_I', stroke: 'var(--data-orange)', strokeWidth: 1.75, strokeDasharray: '6 3' },
];

interface Props {
  curve: Curve;
  threshold: number;
  onMove: (threshold: number) => void;
}

export function ThresholdChart({ curve, threshold, onMove }: Props) {
  const points = useMemo(
    () =>
      Array.from({ length: STEPS + 1 }, (_, step) => ({ threshold: step / STEPS, ...ratesAt(curve, step / STEPS) })),
    [curve],
  );
  if (!useOwnTurn()) return <div className="threshold-chart" />;
  return (
    <LineChart
      responsive
      className="threshold-chart"
      title="Accuracy, recall_E and recall_I against the threshold"
      data={points}
      margin={{ top: 8, right: 12 }}
      onClick={({ activeLabel }) => activeLabel !== undefined && onMove(Number(activeLabel))}
    >
      <CartesianGrid stroke="var(--line)" />
      <XAxis dataKey="threshold" type="number" domain={[0, 1]} ticks={TICKS} interval={0} stroke="var(--muted)" />
      <YAxis
        domain={[0, 1]}
        ticks={TICKS}
        interval={0}
        width={46}
        tickFormatter={(share) => formatPercent(share, 0)}
        stroke="var(--muted)"
      />
      <Tooltip
        isAnimationActive={false}
        labelFormatter={(value) => `Threshold ${formatScore(Number(value))}`}
        formatter={(share) => formatPercent(Number(share))}
        contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 6 }}
      />
      <Legend iconType="plainline" labelStyle={{ color: 'var(--ink)' }} />
      {SERIES.map((series) => (
        <Line key={series.dataKey} {...series} dot={false} isAnimationActive={false} />
      ))}
      <ReferenceLine x={threshold} stroke="var(--accent)" strokeWidth={2} />
    </LineChart>
  );
}
