import { formatPercent } from '../../format.ts';
import { asFine, countCell, metricCell, numberCell, type Row, tableOf } from '../cells.ts';
import {
  areasOf,
  bestThreshold,
  type Curve,
  confusionAt,
  hasBothLabels,
  sizeOf,
  withoutAbstentions,
} from '../curves.ts';
import type { Cell, Table } from '../figure.ts';
import { ALL_METRICS, alwaysClone, METRIC_NAMES, METRICS, type Metric } from '../metrics.ts';
import type { Slice } from '../slices.ts';
import { type Entrant, isScored, type Result, type Trial } from '../trial.ts';

export const RESULTS_NOTE =
  'Accuracy is the mean of recall_E, the share of clones found, and recall_I, the share of non-clones rejected. Intervals are 95% bootstrap. "Best on test" takes the threshold that is best on the test pairs themselves, which flatters.';

/** A figure with its interval. It lists the mistakes behind it. */
export function resultCell(metric: Metric, result: Result, { id }: Entrant, slice: Slice, trial?: number): Cell {
  const cell = metricCell(metric, result.confusion, result.resamples);
  const label = metric === 'recallE' ? 1 : metric === 'recallI' ? 0 : undefined;
  return isScored(result)
    ? { ...cell, pairs: { trial, slice: slice.id, label, wrong: { [id]: result.threshold } } }
    : cell;
}

/** At the threshold that is best for this metric on the very pairs that are scored. */
export function bestCell(metric: Metric, curve: Curve, { id }: Entrant, slice: Slice, trial?: number): Cell {
  if (!hasBothLabels(curve)) return numberCell(Number.NaN);
  const threshold = bestThreshold(curve, metric);
  const pairs = { trial, slice: slice.id, wrong: { [id]: threshold } };
  return { ...metricCell(metric, confusionAt(curve, threshold)), pairs };
}

export const alwaysCloneOn = ({ clones, nonClones }: Curve) =>
  alwaysClone({ tp: 0, fn: sizeOf(clones), fp: 0, tn: sizeOf(nonClones) });

export function abstentionCells(
  { curve, threshold }: Result,
  { id }: Entrant,
  slice: Slice,
  trial?: number,
): Record<string, Cell> {
  const abstained = curve.clones.abstained + curve.nonClones.abstained;
  if (abstained === 0) return {};
  const scored = withoutAbstentions(curve);
  const isKnown = hasBothLabels(scored) && !Number.isNaN(threshold);
  return {
    'No score': countCell(abstained, { trial, slice: slice.id, unscored: id }),
    'Accuracy where scored': numberCell(
      isKnown ? METRICS.accuracy(confusionAt(scored, threshold)) : Number.NaN,
      formatPercent,
    ),
  };
}

/** For an answer's details, as abstentions can make a detector that is never wrong look poor. */
export function abstentionsInWords(result: Result, entrant: Entrant, slice: Slice): string[] {
  const cells = Object.entries(abstentionCells(result, entrant, slice));
  return cells.length > 0 ? [cells.map(([name, { text }]) => `${name}: ${text}`).join('. ')] : [];
}

export function resultRow(trial: Trial, entrant: Entrant, slice: Slice): Row {
  const result = trial.result(entrant, slice);
  const cell = (metric: Metric) => {
    const { interval, ...plain } = resultCell(metric, result, entrant, slice);
    return ['accuracy', 'f1', 'mcc'].includes(metric) ? { ...plain, interval } : plain;
  };
  return {
    Threshold: numberCell(result.threshold, asFine),
    ...Object.fromEntries(ALL_METRICS.map((metric) => [METRIC_NAMES[metric], cell(metric)])),
    'ROC area': numberCell(hasBothLabels(result.curve) ? areasOf(result.curve).roc : Number.NaN),
    'Best on test: accuracy': bestCell('accuracy', result.curve, entrant, slice),
    'Best on test: MCC': bestCell('mcc', result.curve, entrant, slice),
    ...abstentionCells(result, entrant, slice),
  };
}

export function alwaysCloneRow(curve: Curve): Row {
  return Object.fromEntries(
    ALL_METRICS.map((metric) => [METRIC_NAMES[metric], metricCell(metric, alwaysCloneOn(curve))]),
  );
}

/** Marks the highest figure of each of these columns. */
export function withBestMarked(table: Table, columns: readonly string[]): Table {
  const best = table.columns.map((name, column) =>
    columns.includes(name) && table.rows.length > 1
      ? Math.max(
          ...table.rows.map((row) => row[column].value).filter((value): value is number => Number.isFinite(value)),
        )
      : Number.NaN,
  );
  const rows = table.rows.map((row) =>
    row.map((cell, at) => ((cell.value ?? Number.NaN) > best[at] - 1e-12 ? { ...cell, isStrong: true } : cell)),
  );
  return { ...table, rows };
}

export function resultsTable(trial: Trial, slice: Slice): Table {
  const rows = trial.entrants.map((entrant) => ({
    Detector: entrant.failure ? `${entrant.name} (failed)` : entrant.name,
    ...resultRow(trial, entrant, slice),
    'Test fragments seen': entrant.seen === undefined ? undefined : countCell(entrant.seen),
  }));
  const always = { Detector: 'Always "clone"', ...alwaysCloneRow(trial.curve(trial.entrants[0], slice)) };
  const table = tableOf('results', `Results: ${slice.name}`, [...rows, always], RESULTS_NOTE);
  return withBestMarked(table, ['Accuracy', 'F1', 'MCC']);
}
