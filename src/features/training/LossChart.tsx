import { CartesianGrid, Legend, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { bestPoint } from '../../core/training/describe.ts';
import type { CurvePoint } from '../../core/training/trainer.ts';

const short = (value: unknown) => String(Number(Number(value).toPrecision(3)));

export function LossChart({ curve }: { curve: readonly CurvePoint[] }) {
  const best = bestPoint(curve);
  return (
    <LineChart
      responsive
      className="loss-chart"
      title="Training and validation loss by epoch"
      data={[...curve]}
      margin={{ top: 8, right: 12 }}
    >
      <CartesianGrid stroke="var(--line)" />
      <XAxis
        dataKey="epoch"
        type="number"
        domain={[0, (last: number) => Math.max(1, Math.ceil(last))]}
        allowDecimals={false}
        stroke="var(--muted)"
      />
      <YAxis domain={['auto', 'auto']} width={46} tickFormatter={short} stroke="var(--muted)" />
      <Tooltip
        isAnimationActive={false}
        labelFormatter={(epoch) => `Epoch ${short(epoch)}`}
        formatter={short}
        contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 6 }}
      />
      <Legend iconType="plainline" labelStyle={{ color: 'var(--ink)' }} />
      <Line
        dataKey="loss"
        name="Training loss"
        stroke="var(--data-blue)"
        strokeWidth={1.75}
        dot={false}
        isAnimationActive={false}
      />
      <Line
        dataKey="validationLoss"
        name="Validation loss"
        stroke="var(--data-orange)"
        strokeWidth={2}
        strokeDasharray="6 3"
        dot={false}
        connectNulls
        isAnimationActive={false}
      />
      {best && <ReferenceLine x={best.epoch} stroke="var(--ink)" strokeDasharray="2 3" />}
    </LineChart>
  );
}
