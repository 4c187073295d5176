import { quantile, range, sort } from 'd3-array';
import { Label } from '../../datasets/dataset.ts';
import type { Job } from '../../job.ts';
import { asDecimal, countCell, numberCell, tableOf } from '../cells.ts';
import type { Chart, Table } from '../figure.ts';
import { isWithin, type PairQuery, type Range } from '../pair-query.ts';
import { jaccard, MEASURES, type Measure, measured, type Shape, shapesOf } from '../shapes.ts';
import { ALL_PAIRS, type Kind } from '../slices.ts';
import type { Trial } from '../trial.ts';
import { wholeBins } from './overlap.ts';

const VOCABULARY = 1000;
const JACCARD_BINS = 20;

export interface Profiled {
  readonly trial: Trial;
  readonly shapes: readonly Shape[];
}

export async function profiled(trials: readonly Trial[], job: Job): Promise<Profiled[]> {
  const sets: Profiled[] = [];
  for (const trial of trials) sets.push({ trial, shapes: await shapesOf(trial.dataset.fragments, job) });
  return sets;
}

export function valuesOf({ trial, shapes }: Profiled, measure: Measure, { label, type }: Partial<Kind>): Float64Array {
  const { pairs } = trial;
  const isOfKind = (pair: number) =>
    (label ?? pairs.label[pair]) === pairs.label[pair] && (type ?? pairs.type[pair]) === pairs.type[pair];
  return measured(measure, shapes, pairs, trial.among(ALL_PAIRS).filter(isOfKind));
}

export function profileTable(sets: readonly Profiled[]): Table {
  const quartiles = (values: Float64Array, format: typeof asDecimal) => {
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(values, share) ?? Number.NaN);
    return numberCell(median, format, [low, high]);
  };
  const rows = sets.flatMap((set, trial) =>
    set.trial.kinds.map((kind) => ({
      'Data set': set.trial.name,
      Pairs: kind.name,
      'Test pairs': countCell(kind.count, { trial, label: kind.label, type: kind.type }),
      [MEASURES.jaccard.name]: quartiles(valuesOf(set, 'jaccard', kind), asDecimal),
      [MEASURES.lines.name]: quartiles(valuesOf(set, 'lines', kind), (lines) => lines.toFixed(1)),
    })),
  );
  const note =
    'Medians, with the first and third quartile. Jaccard is over the distinct tokens of the two fragments. Comments and blank lines do not count.';
  return tableOf('profiles', 'What the benchmarks are like', rows, note);
}

const jaccardBins = {
  bins: range(JACCARD_BINS).map((bin) => {
    const [from, to] = [bin / JACCARD_BINS, (bin + 1) / JACCARD_BINS];
    return { x: from, name: `${from}–${to}`, within: [from, to < 1 ? to : null] as Range };
  }),
};

export function profileCharts(set: Profiled, trial: number): Chart[] {
  return (['jaccard', 'lines'] as const).map((measure) => {
    const { bins } = measure === 'jaccard' ? jaccardBins : wholeBins(valuesOf(set, measure, {}));
    const series = [Label.clone, Label.nonClone].map((label) => {
      const values = valuesOf(set, measure, { label });
      const points = bins.map(({ within, ...place }) => ({
        ...place,
        y: values.filter((value) => isWithin(value, within)).length,
        pairs: { trial, label, measure: [measure, within] } satisfies PairQuery,
      }));
      return { name: label === Label.clone ? 'Clones' : 'Non-clones', points };
    });
    const { name } = MEASURES[measure];
    const axes = {
      x: { label: name, ...(measure === 'jaccard' && { domain: [0, 1] as const }) },
      y: { label: 'Test pairs' },
    };
    return {
      kind: 'bars',
      id: `profile-${trial + 1}-${measure}`,
      title: `${set.trial.name}: ${name}`,
      ...axes,
      series,
    };
  });
}

function commonestTokens(shapes: readonly Shape[]): Int32Array {
  const counts = new Map<number, number>();
  for (const { tokens } of shapes) for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const commonest = sort(
    counts,
    ([, count]) => -count,
    ([token]) => token,
  ).slice(0, VOCABULARY);
  return Int32Array.from(commonest, ([token]) => token).sort();
}

export function vocabularyTable(sets: readonly Profiled[]): Table {
  const vocabularies = sets.map(({ shapes }) => commonestTokens(shapes));
  const rows = sets.flatMap(({ trial }, first) =>
    range(first + 1, sets.length).map((second) => ({
      First: trial.name,
      Second: sets[second].trial.name,
      Jaccard: numberCell(jaccard(vocabularies[first], vocabularies[second])),
    })),
  );
  const note = 'Jaccard of the 1,000 most frequent tokens of each. The lower, the further apart.';
  return tableOf('vocabulary', 'Vocabulary shared between benchmarks', rows, note);
}
