import { mean, sort } from 'd3-array';
import type { Job } from '../../job.ts';
import { asFine, countCell, metricCell, numberCell, type Row, tableOf } from '../cells.ts';
import type { Answer, Report, Table } from '../figure.ts';
import { METRIC_NAMES, METRICS } from '../metrics.ts';
import { ALL_PAIRS } from '../slices.ts';
import type { Trial } from '../trial.ts';
import { anew, carried, type GridCell, gridCells } from './grid-cells.ts';
import { typeTables } from './grid-types.ts';
import { profileCharts, profiled, profileTable, vocabularyTable } from './profiles.ts';
import { recordOf, warningsOn } from './record.ts';
import { abstentionCells, alwaysCloneOn, bestCell, resultCell } from './results.ts';

function gridTable(cells: readonly GridCell[], id: string, title: string, note: string, resultOf: typeof anew): Table {
  const rows = new Map<string, Row>();
  for (const cell of cells) {
    const { from, on, entrant, place } = cell;
    const figures = (['f1', 'mcc'] as const).map((metric) => {
      const { interval: _, ...figure } = resultCell(metric, resultOf(cell), entrant, ALL_PAIRS, on);
      return [`${entrant.name} ${METRIC_NAMES[metric]}`, figure];
    });
    const always = { 'Always "clone" F1': metricCell('f1', alwaysCloneOn(anew(cell).curve)) };
    rows.set(`${from} ${on}`, { ...place, ...always, ...rows.get(`${from} ${on}`), ...Object.fromEntries(figures) });
  }
  return tableOf(id, title, [...rows.values()], note);
}

function detailTable(cells: readonly GridCell[]): Table {
  const rows = cells.map((cell) => {
    const { entrant, on } = cell;
    return {
      Detector: entrant.name,
      ...cell.place,
      'Carried threshold': numberCell(carried(cell).threshold, asFine),
      'MCC, carried': resultCell('mcc', carried(cell), entrant, ALL_PAIRS, on),
      'New threshold': numberCell(anew(cell).threshold, asFine),
      'MCC, anew': resultCell('mcc', anew(cell), entrant, ALL_PAIRS, on),
      'Best on test: MCC': bestCell('mcc', anew(cell).curve, entrant, ALL_PAIRS, on),
      'Test fragments seen': entrant.seen === undefined ? undefined : countCell(entrant.seen),
      ...abstentionCells(anew(cell), entrant, ALL_PAIRS, on),
    };
  });
  const note =
    'Intervals are 95% bootstrap. "Best on test" takes the threshold that is best on the test pairs themselves, which flatters.';
  return tableOf(
    'grid-cells',
    'Every cell, with its thresholds and intervals',
    sort(rows, ({ Detector }) => Detector),
    note,
  );
}

function carryOver(cells: readonly GridCell[], detectors: readonly string[]): Answer[] {
  const meanMcc = (some: readonly GridCell[], resultOf: typeof anew) => {
    const values = some.map((cell) => METRICS.mcc(resultOf(cell).confusion));
    return numberCell(values.some(Number.isNaN) ? Number.NaN : (mean(values) ?? Number.NaN));
  };
  const answers = detectors.map((detector) => {
    const own = cells.filter((cell) => cell.detector === detector);
    const [home, away] = [own.filter(({ from, on }) => from === on), own.filter(({ from, on }) => from !== on)];
    return {
      label: `${own[0].entrant.name}: mean MCC on other data`,
      cell: meanMcc(away, carried),
      details: [
        `With a threshold searched anew: ${meanMcc(away, anew).text}`,
        `On the data that it learned from: ${meanMcc(home, carried).text}`,
      ],
    };
  });
  const known = answers.filter(({ cell }) => !Number.isNaN(cell.value));
  return sort(known, ({ cell }) => -(cell.value as number)).slice(0, 4);
}

export async function acrossBenchmarks(
  trials: readonly Trial[],
  detectors: readonly string[],
  job: Job,
): Promise<Report> {
  const sets = await profiled(trials, job);
  const cells = gridCells(trials, detectors);
  for (const cell of cells) {
    carried(cell);
    anew(cell);
    await job.breathe();
  }
  const warnings = cells.flatMap(({ trial, entrant }) =>
    warningsOn(trial, { ...entrant, seen: undefined, name: `${entrant.name} on ${trial.name}` }),
  );
  const leaks = cells.filter(({ entrant }) => entrant.seen).length;
  if (leaks > 0)
    warnings.push(
      `In ${leaks} of the cells, the model saw test fragments in training. The table of every cell says how many.`,
    );
  const sampled = trials.filter(({ pairs }) => pairs.available > pairs.a.length).map(({ name }) => name);
  const sampling = sampled.length > 0 ? ` A seeded sample of the pairs stands in for: ${sampled.join(', ')}.` : '';
  return {
    answers: carryOver(cells, detectors),
    method: `Each detector learns from one data set's training pairs, and is tested on each one's test pairs. One that has no weights to learn takes only its threshold from there.${sampling}`,
    warnings: [...new Set(warnings)],
    figures: [
      gridTable(
        cells,
        'grid-carried',
        'With the threshold carried over',
        'The threshold comes from the data set that was trained on.',
        carried,
      ),
      gridTable(
        cells,
        'grid-anew',
        'With a threshold searched anew',
        'The threshold is chosen on the training pairs of the data set that is tested on.',
        anew,
      ),
      ...typeTables(cells, sets),
      detailTable(cells),
      profileTable(sets),
      ...sets.flatMap(profileCharts),
      ...(sets.length > 1 ? [vocabularyTable(sets)] : []),
    ],
    record: recordOf(trials),
  };
}
