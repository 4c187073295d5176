import { bisectLeft, nice, range } from 'd3-array';
import { Label } from '../datasets/dataset.ts';
import type { Interval } from './bootstrap.ts';
import { asDecimal, asFine } from './cells.ts';
import { areasOf, type Curve, confusionAt, justAbove } from './curves.ts';
import type { Chart, Point } from './figure.ts';
import { type Confusion, METRIC_NAMES, METRICS, type Metric } from './metrics.ts';
import type { PairQuery, Range } from './pair-query.ts';

const STEPS = 200;
const BINS = 25;

/** Whose curve it is, so that its points can list their pairs. */
export interface Source {
  readonly entrant: string;
  readonly slice: string;
}

const mistakes = (source: Source | undefined, threshold: number): PairQuery | undefined =>
  source && { slice: source.slice, wrong: { [source.entrant]: threshold } };

/** From 0 to 1, as for our detectors, unless the scores are on another scale. */
export function scoreDomain({ clones, nonClones }: Curve): Interval {
  const ends = [clones, nonClones].flatMap(({ scores }) => (scores.length > 0 ? [scores[0], scores.at(-1) ?? 0] : []));
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  if (low > -0.5 && high < 1.001) return [0, 1];
  return low < high ? nice(low, high, 10) : [low - 1, high + 1];
}

export function thresholdChart(
  curve: Curve,
  metrics: readonly Metric[] = ['accuracy', 'recallE', 'recallI'],
  domain = scoreDomain(curve),
  source?: Source,
): Chart {
  const steps = range(STEPS + 1).map((step) => {
    const x = domain[0] + (step * (domain[1] - domain[0])) / STEPS;
    return { x, confusion: confusionAt(curve, x), pairs: mistakes(source, x) };
  });
  const series = metrics.map((metric) => ({
    name: METRIC_NAMES[metric],
    points: steps
      .map(({ x, confusion, pairs }) => ({ x, y: METRICS[metric](confusion), pairs }))
      .filter(({ y }) => !Number.isNaN(y)),
  }));
  const lowest = Math.min(0, ...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const names = series.map(({ name }) => name);
  return {
    kind: 'lines',
    id: `threshold-${metrics.join('-').toLowerCase()}`,
    title: `${new Intl.ListFormat('en-GB').format(names)} against the threshold`,
    x: { label: 'Threshold', domain },
    y: { label: 'Value', domain: [lowest < -0.01 ? Math.floor(4 * lowest) / 4 : 0, 1] },
    series,
    showsThreshold: true,
  };
}

export function distributionChart(curve: Curve, domain: Interval, { entrant, slice }: Source): Chart {
  const edge = (bin: number) => Number((domain[0] + (bin * (domain[1] - domain[0])) / BINS).toPrecision(6));
  const labelled = [
    { name: 'Clones', label: Label.clone, tally: curve.clones },
    { name: 'Non-clones', label: Label.nonClone, tally: curve.nonClones },
  ];
  const series = labelled.map(({ name, label, tally: { scores } }) => ({
    name,
    points: range(BINS).map((bin): Point => {
      const within: Range = [bin > 0 ? edge(bin) : null, bin < BINS - 1 ? edge(bin + 1) : null];
      const y = bisectLeft(scores, within[1] ?? Infinity) - bisectLeft(scores, within[0] ?? -Infinity);
      return {
        x: edge(bin),
        name: `${edge(bin)}–${edge(bin + 1)}`,
        y,
        pairs: { slice, label, scores: { [entrant]: within } },
      };
    }),
  }));
  const axes = { x: { label: 'Score', domain }, y: { label: 'Pairs' } };
  return { kind: 'bars', id: 'scores', title: 'Scores by label', ...axes, series, showsThreshold: true };
}

/** At every score of a small curve, and of a large one at evenly spaced ranks of each label. */
function trace(curve: Curve): { confusion: Confusion; threshold: number }[] {
  const spaced = [curve.clones, curve.nonClones].flatMap(({ scores }) =>
    range(scores.length > 0 ? STEPS + 1 : 0).map((step) => scores[Math.round((step * (scores.length - 1)) / STEPS)]),
  );
  const thresholds = [...new Set(spaced)].sort((one, other) => other - one);
  return [justAbove(thresholds[0]), ...thresholds].map((threshold) => ({
    confusion: confusionAt(curve, threshold),
    threshold,
  }));
}

/** The ROC chart and the precision-recall chart, with a line for each curve. */
export function rankingCharts(curves: readonly { name: string; curve: Curve; source: Source }[]): Chart[] {
  const traced = curves.map((each) => ({ ...each, steps: trace(each.curve), areas: areasOf(each.curve) }));
  const series = (area: 'roc' | 'averagePrecision', place: (confusion: Confusion) => { x: number; y: number }) =>
    traced.map(({ name, source, steps, areas }) => ({
      name: `${name} (${asDecimal(areas[area])})`,
      points: steps
        .map(({ confusion, threshold }) => ({
          ...place(confusion),
          name: `threshold ${asFine(threshold)}`,
          pairs: mistakes(source, threshold),
        }))
        .filter(({ y }) => !Number.isNaN(y)),
    }));
  const share = (label: string) => ({ label, domain: [0, 1], unit: 'share' }) as const;
  const { recallE, recallI, precision } = METRICS;
  return [
    {
      kind: 'lines',
      id: 'roc',
      title: 'ROC curve, with the area under it',
      x: share('Non-clones called clones'),
      y: share('Clones found'),
      series: series('roc', (confusion) => ({ x: 1 - recallI(confusion), y: recallE(confusion) })),
    },
    {
      kind: 'lines',
      id: 'precision-recall',
      title: 'Precision against recall, with the average precision',
      x: share('Clones found'),
      y: share('Precision'),
      series: series('averagePrecision', (confusion) => ({ x: recallE(confusion), y: precision(confusion) })),
    },
  ];
}
