import { detectorEntry } from '../../src/core/detectors/registry.ts';
import type { Benchmark } from '../../src/core/evaluation/benchmark.ts';
import { asDecimal, countCell, numberCell, type Row, tableOf } from '../../src/core/evaluation/cells.ts';
import type { Table } from '../../src/core/evaluation/figure.ts';
import { runGrid } from '../../src/core/evaluation/grid.ts';
import { METRICS, type Metric } from '../../src/core/evaluation/metrics.ts';
import { ALL_PAIRS, type Slice } from '../../src/core/evaluation/slices.ts';
import { weightedAsBcb } from '../../src/core/evaluation/views/bcb-weights.ts';
import { anew, carried, type GridCell, gridCells } from '../../src/core/evaluation/views/grid-cells.ts';
import { typeFigures } from '../../src/core/evaluation/views/grid-types.ts';
import { type Profiled, profiled, profileTable, vocabularyTable } from '../../src/core/evaluation/views/profiles.ts';
import { methodOf } from '../../src/core/evaluation/views/record.ts';
import { resultCell } from '../../src/core/evaluation/views/results.ts';
import { BY_TYPE, GRID, MEDIAN_JACCARD, SHARED_VOCABULARY, TYPES } from './published-b.ts';
import { demandNoFailure, NOT_RUN, type Setting } from './setting.ts';

const CHOICES = { split: 'auto', seed: 1 } as const;
const ASTNN_EPOCHS = 5;
const DETECTORS = { cclearner: 'CCLearner', astnn: 'ASTNN', codebert: 'CodeBERT' };

/** As in the study: on BigCloneBench the types' figures, weighted by their share of it. */
function total(cell: GridCell, metric: Metric, resultOf: typeof anew): number {
  const on = (slice: Slice) => METRICS[metric](resultOf(cell, slice).confusion);
  return weightedAsBcb(cell.trial.slices, on)?.value ?? on(ALL_PAIRS);
}

function gridTable(cells: readonly GridCell[], detector: 'cclearner' | 'astnn' | 'codebert'): Table {
  const rows = Object.entries(GRID).map(([key, published]): Row => {
    const [from, on] = key.split(' ');
    const cell = cells.find((each) => each.detector === detector && Object.values(each.place).join(' ') === key);
    const both = (resultOf: typeof anew) =>
      cell && (['f1', 'mcc'] as const).map((metric) => asDecimal(total(cell, metric, resultOf))).join(' / ');
    return {
      'Trained on': from,
      'Tested on': on,
      Study: published[detector],
      'Ours, threshold carried over': both(carried) ?? NOT_RUN,
      'Ours, threshold anew': both(anew),
      'MCC on all pairs, carried over': cell && resultCell('mcc', carried(cell), cell.entrant, ALL_PAIRS),
      'Test fragments seen': cell && countCell(cell.entrant.seen ?? 0),
    };
  });
  return tableOf(`b-${detector}`, `${DETECTORS[detector]}: F1 / MCC`, rows);
}

function untrainedTable(cells: readonly GridCell[]): Table {
  const rows = new Map<string, Row>();
  for (const cell of cells.filter(({ detector }) => !detectorEntry(detector).training)) {
    const [from, on] = Object.values(cell.place);
    const weighted = weightedAsBcb(cell.trial.slices, () => 0) && {
      'bcb, weighted': numberCell(total(cell, 'mcc', carried)),
    };
    const mcc = { [`${on}`]: resultCell('mcc', carried(cell), cell.entrant, ALL_PAIRS) };
    const key = `${cell.detector} ${from}`;
    rows.set(key, { Detector: cell.entrant.name, 'Threshold from': from, ...rows.get(key), ...weighted, ...mcc });
  }
  const sorted = [...rows].sort(([one], [other]) => one.localeCompare(other)).map(([, row]) => row);
  return tableOf('b-untrained', 'MCC of detectors that learn no weights, with the threshold carried over', sorted);
}

function typeTable(cells: readonly GridCell[], bcb: Profiled): Table {
  const rows = cells.flatMap((cell): Row[] => {
    const from = cell.place['Trained on'];
    const published = BY_TYPE[`${from}`]?.[cell.detector];
    if (cell.trial.name !== bcb.trial.name || !published) return [];
    const place = { Detector: cell.entrant.name, 'Trained on': from };
    const theirs = Object.fromEntries(TYPES.map((type, at) => [type, numberCell(published[at])]));
    return [
      { ...place, By: 'the study', ...theirs, 'Correlation with Jaccard': '0.97 or more' },
      { ...place, By: 'us', ...typeFigures(cell, bcb), 'Weighted as in BigCloneBench': undefined },
    ];
  });
  return tableOf('b-types', 'MCC on bcb by type of clone', rows);
}

/** The table's rows are named by their first two cells. */
function beside(table: Table, id: string, column: string, published: typeof MEDIAN_JACCARD): Table {
  const rows = table.rows.map((row) => [...row, numberCell(published[`${row[0].text} ${row[1].text}`] ?? Number.NaN)]);
  return { ...table, id, columns: [...table.columns, column], rows };
}

export async function studyB({ open, wanted, job }: Setting): Promise<Table[]> {
  const benchmarks: Benchmark[] = [await open('bcb'), await open('gcj', true), await open('codenet', true)];
  const cells: GridCell[] = [];
  let sets: Profiled[] = [];
  for (const detector of wanted(['cclearner', 'syntax', 'corpus', 'astnn'])) {
    const epochs = detector === 'astnn' ? ASTNN_EPOCHS : undefined;
    const trials = await runGrid(benchmarks, [detector], { ...CHOICES, epochs }, job);
    demandNoFailure(trials);
    cells.push(...gridCells(trials, [detector]));
    sets = await profiled(trials, job);
  }
  const data = sets.map(({ trial }) => ({ 'Data set': trial.name, Pairs: methodOf(trial) }));
  return [
    tableOf('b-data', 'The pairs used', data),
    ...(['cclearner', 'astnn', 'codebert'] as const).map((detector) => gridTable(cells, detector)),
    untrainedTable(cells),
    typeTable(cells, sets[0]),
    beside(profileTable(sets), 'b-profiles', "The study's median Jaccard", MEDIAN_JACCARD),
    beside(vocabularyTable(sets), 'b-vocabulary', 'Study', SHARED_VOCABULARY),
  ];
}
