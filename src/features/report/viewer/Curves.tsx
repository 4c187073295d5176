import { range, sum } from 'd3-array';
import type { Chart } from '../../../core/evaluation/figure.ts';
import { ALL_METRICS, METRIC_NAMES, METRICS } from '../../../core/evaluation/metrics.ts';
import { linkageOf, runsAt } from '../../../core/explore/linkage.ts';
import { formatCount, formatScore } from '../../../core/format.ts';
import { binOf } from '../../../core/pairs/survey.ts';
import type { LabelledCurves } from '../../../engine/report/frozen-study.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Plot } from '../../evaluate/charts/Plot.tsx';
import { useExploration } from '../../explore/use-exploration.ts';
import { frozen } from './frozen.ts';

const STEPS = 100;

/** It starts where the survey misses no pair, since a count further down would be too low. */
function clusterChart({ survey: { forest, size, exactFrom }, dataset } = frozen): Chart {
  const { joins } = linkageOf(forest, size);
  const steps = range(Math.ceil((exactFrom ?? 0) * STEPS), STEPS + 1).map((step) => {
    return { x: step / STEPS, runs: runsAt(joins, step / STEPS) };
  });
  return {
    kind: 'lines',
    id: 'clusters',
    title: 'Clones found against the threshold, whatever the filters',
    x: { label: 'Threshold', domain: [0, 1] },
    y: { label: 'Count' },
    series: [
      {
        name: `With a clone, of ${formatCount(size)} ${dataset.unit}s`,
        points: steps.map(({ x, runs }) => ({ x, y: sum(runs, (run) => run.size) })),
      },
      { name: 'Clusters', points: steps.map(({ x, runs }) => ({ x, y: runs.length })) },
    ],
    showsThreshold: true,
  };
}

const CHARTS = [clusterChart(), ...(frozen.curves?.charts ?? [])];

function AtThreshold({ warnings, confusions }: LabelledCurves) {
  const { threshold } = useExploration();
  const confusion = confusions[binOf(threshold)];
  const { tp, fn, fp, tn } = confusion;
  return (
    <section className="card stack" aria-label="Against the labels">
      <h2>Against the labels, at {formatScore(threshold)}</h2>
      <dl className="report-metrics">
        {ALL_METRICS.map((metric) => (
          <div key={metric}>
            <dt className="hint">{METRIC_NAMES[metric]}</dt>
            <dd>{formatScore(METRICS[metric](confusion))}</dd>
          </div>
        ))}
      </dl>
      <p>
        Clones found (recall_E): {formatCount(tp)} of {formatCount(tp + fn)}. Non-clones left alone (recall_I):{' '}
        {formatCount(tn)} of {formatCount(tn + fp)}.
      </p>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <p className="hint">
        On the labelled pairs of the test split, whatever the filters. Moving the threshold to suit them flatters the
        detector.
      </p>
    </section>
  );
}

export function Curves() {
  const { threshold, moveThreshold } = useExploration();
  return (
    <div className="report-curves">
      {frozen.curves && <AtThreshold {...frozen.curves} />}
      {CHARTS.map((chart) => (
        <section key={chart.id} className="card stack" aria-label={chart.title}>
          <h2>{chart.title}</h2>
          <Plot
            chart={chart}
            marker={chart.showsThreshold ? threshold : undefined}
            onPick={({ x }) => chart.showsThreshold && moveThreshold(x)}
          />
        </section>
      ))}
    </div>
  );
}
