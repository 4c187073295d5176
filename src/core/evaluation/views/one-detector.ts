import { Label } from '../../datasets/dataset.ts';
import { ROUNDING } from '../../pairs/survey.ts';
import type { Interval } from '../bootstrap.ts';
import { asFine, countCell, metricCell, type Row, tableOf } from '../cells.ts';
import { distributionChart, rankingCharts, scoreDomain, thresholdChart } from '../curve-charts.ts';
import { confusionAt, hasBothLabels, withoutAbstentions } from '../curves.ts';
import type { Answer, Chart, Report, Table } from '../figure.ts';
import { ALL_METRICS, METRIC_NAMES, METRICS } from '../metrics.ts';
import { OUTSIDE_PREFIX } from '../outside-scores.ts';
import { ALL_PAIRS, isByCloneType, isByNegative, type Slice } from '../slices.ts';
import type { Entrant, Trial } from '../trial.ts';
import { weightedAsBcb } from './bcb-weights.ts';
import { framing } from './record.ts';
import {
  abstentionsInWords,
  alwaysCloneOn,
  alwaysCloneRow,
  bestCell,
  RESULTS_NOTE,
  resultCell,
  resultRow,
} from './results.ts';

const MOST_KINDS_AT_ONCE = 3;

function answer(trial: Trial, entrant: Entrant, slice: Slice): Answer {
  const result = trial.result(entrant, slice);
  const mcc = resultCell('mcc', result, entrant, slice);
  const from = trial.pairs.splitBy === 'none' ? 'its own' : 'from training';
  return {
    label: `${slice.name}: accuracy`,
    cell: resultCell('accuracy', result, entrant, slice),
    details: [
      ...(mcc.pairs ? [`Threshold ${asFine(result.threshold)}, ${from}; MCC ${mcc.text}`] : []),
      `Best on test, which flatters: ${bestCell('accuracy', result.curve, entrant, slice).text}`,
      `Always "clone": ${metricCell('accuracy', alwaysCloneOn(result.curve)).text}`,
      ...abstentionsInWords(result, entrant, slice),
    ],
  };
}

function bySlice(trial: Trial, entrant: Entrant): Table {
  const rows: Row[] = trial.slices.map((slice) => ({ Pairs: slice.name, ...resultRow(trial, entrant, slice) }));
  const [F1, MCC] = [METRICS.f1, METRICS.mcc].map((metric) =>
    weightedAsBcb(trial.slices, (slice) => metric(trial.result(entrant, slice).confusion)),
  );
  if (F1) rows.push({ Pairs: 'Types weighted as in BigCloneBench', F1, MCC });
  rows.push({ Pairs: 'Always "clone", on all pairs', ...alwaysCloneRow(trial.curve(entrant, ALL_PAIRS)) });
  return tableOf('by-kind', `${entrant.name} by kind of pair`, rows, RESULTS_NOTE);
}

function charts(trial: Trial, entrant: Entrant, slice: Slice, shown: readonly Slice[], domain: Interval): Chart[] {
  const source = ({ id }: Slice) => ({ entrant: entrant.id, slice: id });
  const curveOn = (each: Slice) => trial.curve(entrant, each);
  const recalls = (shown.length > 1 ? shown.slice(1) : shown).map((each, at) => {
    const chart = thresholdChart(curveOn(each), undefined, domain, source(each));
    return { ...chart, id: `threshold-${at + 1}`, title: `${each.name}: accuracy and recalls` };
  });
  const parts = slice.kind ? [] : trial.slices.filter(shown.length > 1 ? isByNegative : isByCloneType).slice(0, 5);
  const ranked = [slice, ...parts].map((each) => ({
    name: each.id === 'all' ? each.name : each.id,
    curve: curveOn(each),
    source: source(each),
  }));
  const others = [
    thresholdChart(curveOn(slice), ['precision', 'f1', 'mcc'], domain, source(slice)),
    distributionChart(curveOn(slice), domain, source(slice)),
    ...rankingCharts(ranked),
  ];
  return [...recalls, ...others.map((chart) => (slice.kind ? { ...chart, note: `${slice.name}.` } : chart))];
}

export function oneDetector(trial: Trial, slice: Slice): Report {
  const [entrant] = trial.entrants;
  const whole = trial.curve(entrant, ALL_PAIRS);
  if (!hasBothLabels(whole)) return { ...framing(trial), answers: [], figures: [] };
  const shown = [slice, ...(slice.kind ? [] : trial.slices.filter(isByNegative).slice(0, MOST_KINDS_AT_ONCE))];
  return {
    ...framing(trial),
    answers: shown.map((each) => answer(trial, entrant, each)),
    figures: [...charts(trial, entrant, slice, shown, scoreDomain(whole)), bySlice(trial, entrant)],
  };
}

/** The confusion matrix, with its figures in the note. It takes no pass over the pairs, so it can follow a drag. */
export function confusionTable(trial: Trial, slice: Slice, chosen?: number): Table {
  const [entrant] = trial.entrants;
  const { id } = entrant;
  // The slack is that of Explore, so that both screens call the same pairs clones.
  const threshold =
    chosen === undefined
      ? trial.threshold(entrant, slice)
      : chosen - (id.startsWith(OUTSIDE_PREFIX) ? Math.abs(chosen) * ROUNDING : ROUNDING);
  const curve = trial.curve(entrant, slice);
  const { tp, fn, fp, tn } = confusionAt(withoutAbstentions(curve), threshold);
  const row = (name: string, label: number, above: number, below: number, abstained: number): Row => ({
    Label: name,
    'Called clones': countCell(above, { slice: slice.id, label, scores: { [id]: [threshold, null] } }),
    'Called non-clones': countCell(below, { slice: slice.id, label, scores: { [id]: [null, threshold] } }),
    'No score': countCell(abstained, { slice: slice.id, label, unscored: id }),
  });
  const rows = [
    row('Clones', Label.clone, tp, fn, curve.clones.abstained),
    row('Non-clones', Label.nonClone, fp, tn, curve.nonClones.abstained),
  ];
  const confusion = confusionAt(curve, threshold);
  const figures = ALL_METRICS.map((metric) => `${METRIC_NAMES[metric]} ${metricCell(metric, confusion).text}`);
  const title = `Confusion matrix at ${asFine(chosen ?? threshold)}: ${slice.name}`;
  return tableOf('confusion', title, rows, `${figures.join(', ')}.`);
}
