import { quantileSorted, range } from 'd3-array';
import { Label } from '../../datasets/dataset.ts';
import { Outcome } from '../bootstrap.ts';
import type { Chart, Venn } from '../figure.ts';
import type { PairQuery, Range } from '../pair-query.ts';
import { MEASURES, measured, type Shape } from '../shapes.ts';
import type { Slice } from '../slices.ts';
import { type Entrant, isRight, type Trial } from '../trial.ts';

const MOST_BARS = 12;

/** A pair's region has a bit for each entrant that gets it right. */
function regionsOf(trial: Trial, entrants: readonly Entrant[], slice: Slice) {
  const results = entrants.map((entrant) => trial.result(entrant, slice));
  const thresholds = (region: number, bit: number) =>
    Object.fromEntries(
      entrants.flatMap(({ id }, at) => (((region >> at) & 1) === bit ? [[id, results[at].threshold]] : [])),
    );
  return {
    regions: results[0].outcomes.map((_, pair) =>
      results.reduce((region, { outcomes }, at) => region | (Number(isRight(outcomes[pair])) << at), 0),
    ),
    queryOf: (region: number): PairQuery => ({
      slice: slice.id,
      right: thresholds(region, 1),
      wrong: thresholds(region, 0),
    }),
  };
}

export function venn(trial: Trial, entrants: readonly Entrant[], slice: Slice): Venn {
  const { regions, queryOf } = regionsOf(trial, entrants, slice);
  const counts = new Uint32Array(2 ** entrants.length);
  for (const region of regions) counts[region]++;
  return {
    kind: 'venn',
    id: 'who-is-right',
    title: 'Who is right',
    note: 'Test pairs by the detectors that get them right. Areas are not to scale.',
    sets: entrants.map(({ name }) => name),
    regions: Array.from(counts, (count, region) => ({ count, pairs: queryOf(region) })),
  };
}

/** Equal whole-number bins that cover most of the values. The last takes the rest. */
export function wholeBins(values: Float64Array) {
  const top = Math.ceil(quantileSorted(values.toSorted() as unknown as number[], 0.9) ?? 0);
  const width = Math.ceil((top + 1) / MOST_BARS);
  const last = Math.max(1, Math.floor(top / width));
  const bins = range(last + 1).map((bin) => {
    const from = bin * width;
    const name = bin === last ? `${from}+` : width === 1 ? `${from}` : `${from}–${from + width - 1}`;
    return { x: from, name, within: [from, bin === last ? null : from + width] as Range };
  });
  return { bins, binOf: (value: number) => Math.min(last, Math.floor(value / width)) };
}

/** The non-clones that two entrants rightly reject, over how much their two fragments differ. */
export function rejections(trial: Trial, two: readonly Entrant[], slice: Slice, shapes: readonly Shape[]): Chart[] {
  const { regions, queryOf } = regionsOf(trial, two, slice);
  const { outcomes } = trial.result(two[0], slice);
  const isNonClone = (_: number, at: number) => outcomes[at] >= Outcome.fp;
  const [nonClones, theirRegions] = [trial.among(slice).filter(isNonClone), regions.filter(isNonClone)];
  const stacks = [
    { region: 1, name: `Only ${two[0].name}` },
    { region: 2, name: `Only ${two[1].name}` },
    { region: 3, name: 'Both' },
  ];
  return (['statements', 'branches'] as const).map((measure) => {
    const gaps = measured(measure, shapes, trial.pairs, nonClones);
    const { bins, binOf } = wholeBins(gaps);
    const counts = new Uint32Array(4 * bins.length);
    for (let at = 0; at < gaps.length; at++) counts[4 * binOf(gaps[at]) + theirRegions[at]]++;
    const series = stacks.map(({ region, name }) => ({
      name,
      points: bins.map(({ within, ...place }, bin) => ({
        ...place,
        y: counts[4 * bin + region],
        pairs: { ...queryOf(region), label: Label.nonClone, measure: [measure, within] } satisfies PairQuery,
      })),
    }));
    const axes = { x: { label: MEASURES[measure].name }, y: { label: 'Non-clones rejected' } };
    return { kind: 'stacks', id: `rejected-by-${measure}`, title: `Who rejects what, by ${measure}`, ...axes, series };
  });
}
