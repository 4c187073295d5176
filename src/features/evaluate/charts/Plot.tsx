import { memo } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, XAxis, YAxis } from 'recharts';
import type { Chart } from '../../../core/evaluation/figure.ts';
import { useOwnTurn } from '../../../ui/use-own-turn.ts';
import { AXIS_STYLE, numberAxis } from './axes.ts';
import { colourOf, strokeOf } from './inks.ts';
import { Pointer, PointerContext, type PointerProps } from './Pointer.tsx';
import './charts.css';

const LABEL = { fill: 'var(--muted)', textAnchor: 'middle' } as const;

/** The marker comes through a context, so that a moving threshold draws nothing else again. */
const Drawing = memo(function Drawing({ chart }: { chart: Chart }) {
  const { kind, x, y, series } = chart;
  const points = series.flatMap((each) => each.points);
  const bars = series[0].points.map((point, at, { length }) => ({
    name: point.name,
    x: point.x + (x.domain ? (x.domain[1] - x.domain[0]) / length / 2 : 0),
    ys: series.map((each) => each.points[at]?.y),
  }));
  const isLines = kind === 'lines';
  return (
    <ComposedChart
      responsive
      className="plot-area"
      accessibilityLayer={false}
      data={isLines ? undefined : bars}
      margin={{ top: 8, right: 22 }}
      barGap={0}
      barCategoryGap="8%"
    >
      <CartesianGrid stroke="var(--line)" vertical={isLines} />
      <XAxis
        height={42}
        label={{ ...LABEL, value: x.label, position: 'insideBottom' }}
        {...(x.domain ? { dataKey: 'x', ...numberAxis(x, points, 'x') } : { dataKey: 'name', ...AXIS_STYLE })}
      />
      <YAxis
        width={y.unit === 'seconds' ? 84 : 62}
        label={{ ...LABEL, value: y.label, angle: -90, position: 'insideLeft' }}
        {...numberAxis(y, points, 'y')}
      />
      {series.map(({ name, points: own }, at) =>
        isLines ? (
          <Line
            key={name}
            data={own}
            dataKey="y"
            dot={false}
            activeDot={false}
            strokeWidth={2}
            isAnimationActive={false}
            {...strokeOf(chart, at)}
          />
        ) : (
          <Bar
            key={name}
            dataKey={`ys.${at}`}
            stackId={kind === 'stacks' ? kind : undefined}
            fill={colourOf(at)}
            isAnimationActive={false}
          />
        ),
      )}
      <Pointer chart={chart} />
    </ComposedChart>
  );
});

/** Lines, bars or stacked bars. */
export function Plot({ chart, marker, onPick }: PointerProps & { chart: Chart }) {
  const hasTurn = useOwnTurn();
  return (
    <div className="plot">
      <PointerContext value={{ marker, onPick }}>
        {hasTurn ? <Drawing chart={chart} /> : <div className="plot-area" />}
      </PointerContext>
      <ul className="plot-legend">
        {chart.series.map(({ name }, at) => (
          <li key={name}>
            <svg width={22} height={12} aria-hidden>
              <line x2={22} y1={6} y2={6} strokeWidth={chart.kind === 'lines' ? 2.5 : 10} {...strokeOf(chart, at)} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
