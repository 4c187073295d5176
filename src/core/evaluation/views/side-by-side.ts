import { sort } from 'd3-array';
import type { Job } from '../../job.ts';
import { tableOf } from '../cells.ts';
import { rankingCharts } from '../curve-charts.ts';
import { hasBothLabels } from '../curves.ts';
import type { Answer, Figure, Report, Table } from '../figure.ts';
import { METRIC_NAMES, METRICS, type Metric } from '../metrics.ts';
import { shapesOf } from '../shapes.ts';
import { isByCloneType, isByNegative, type Slice } from '../slices.ts';
import { type Entrant, isScored, type Trial } from '../trial.ts';
import { rejections, venn } from './overlap.ts';
import { framing } from './record.ts';
import { abstentionsInWords, resultCell, resultsTable, withBestMarked } from './results.ts';
import { compareResults, type Duel, significanceTable } from './significance.ts';
import { syntaxBias } from './syntax-bias.ts';

/** Those that have a threshold and scores, in the order in which they were chosen. */
export const scoredOn = (trial: Trial, slice: Slice) =>
  trial.entrants.filter((entrant) => isScored(trial.result(entrant, slice)));

/** Detectors by kinds of non-clone and by types of clone, where the data set has several. */
export function sliceTables(trial: Trial): Table[] {
  const table = (id: string, by: string, metric: Metric, slices: readonly Slice[]) => {
    if (slices.length === 0) return [];
    const rows = trial.entrants.map((entrant) => ({
      Detector: entrant.name,
      ...Object.fromEntries(
        slices.map((slice) => [slice.id, resultCell(metric, trial.result(entrant, slice), entrant, slice)]),
      ),
    }));
    return [
      withBestMarked(
        tableOf(id, `${METRIC_NAMES[metric]} by ${by}`, rows),
        slices.map((slice) => slice.id),
      ),
    ];
  };
  return [
    ...table('by-negative', 'kind of non-clone', 'accuracy', trial.slices.filter(isByNegative)),
    ...table('by-type', 'type of clone', 'mcc', trial.slices.filter(isByCloneType)),
  ];
}

function leaders(trial: Trial, ranked: readonly Entrant[], slice: Slice): Answer[] {
  return ranked.slice(0, 3).map((entrant, place) => {
    const result = trial.result(entrant, slice);
    const details = [
      `Accuracy ${resultCell('accuracy', result, entrant, slice).text}`,
      ...abstentionsInWords(result, entrant, slice),
    ];
    const next = ranked[place + 1];
    if (next) {
      const isClear = compareResults(trial, [entrant, next], slice).interval[0] > 0;
      details.push(`${isClear ? 'Clearly' : 'Not clearly'} ahead of ${next.name}`);
    }
    return { label: `${entrant.name}: MCC`, cell: resultCell('mcc', result, entrant, slice), details };
  });
}

export async function sideBySide(trial: Trial, slice: Slice, job: Job): Promise<Report> {
  const scored = scoredOn(trial, slice);
  const ranked = sort(scored, (entrant) => -METRICS.mcc(trial.result(entrant, slice).confusion));
  const curves = trial.entrants
    .map((entrant) => ({
      name: entrant.name,
      curve: trial.curve(entrant, slice),
      source: { entrant: entrant.id, slice: slice.id },
    }))
    .filter(({ curve }) => hasBothLabels(curve));
  const shapes = await shapesOf(trial.dataset.fragments, job);
  const figures: Figure[] = [resultsTable(trial, slice), ...sliceTables(trial)];
  if (scored.length > 1) {
    const duels = ranked.flatMap((first, at) => ranked.slice(at + 1).map((second): Duel => [first, second]));
    figures.push(significanceTable(trial, duels, slice), venn(trial, scored.slice(0, 3), slice));
    figures.push(...rejections(trial, scored.slice(0, 2), slice, shapes));
  }
  if (curves.length > 0) figures.push(...rankingCharts(curves));
  if (scored.length > 0) figures.push(await syntaxBias(trial, scored, shapes, job));
  return { ...framing(trial), answers: leaders(trial, ranked, slice), figures };
}
