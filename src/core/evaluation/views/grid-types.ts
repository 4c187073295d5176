import { median, sort } from 'd3-array';
import { numberCell, tableOf } from '../cells.ts';
import type { Cell, Table } from '../figure.ts';
import { METRICS } from '../metrics.ts';
import { isByCloneType, type Slice } from '../slices.ts';
import { pearson } from '../statistics.ts';
import { weightedAsBcb } from './bcb-weights.ts';
import { carried, type GridCell } from './grid-cells.ts';
import { type Profiled, valuesOf } from './profiles.ts';
import { resultCell } from './results.ts';

/** The MCC of each type of clone, and how closely it follows how alike that type's text is. */
export function typeFigures(cell: GridCell, set: Profiled): Record<string, Cell | undefined> {
  const types = cell.trial.slices.filter(isByCloneType);
  const mccOn = (slice: Slice) => METRICS.mcc(carried(cell, slice).confusion);
  const likeness = Float64Array.from(types, ({ kind }) => median(valuesOf(set, 'jaccard', kind ?? {})) as number);
  const figures = types.map((slice) => {
    const { interval: _, ...figure } = resultCell('mcc', carried(cell, slice), cell.entrant, slice, cell.on);
    return [slice.id, figure];
  });
  return {
    ...Object.fromEntries(figures),
    'Weighted as in BigCloneBench': weightedAsBcb(types, mccOn),
    'Correlation with Jaccard':
      types.length > 2 ? numberCell(pearson(Float64Array.from(types, mccOn), likeness).coefficient) : undefined,
  };
}

export function typeTables(cells: readonly GridCell[], sets: readonly Profiled[]): Table[] {
  return sets.flatMap((set, on) => {
    if (!set.trial.slices.some(isByCloneType)) return [];
    const rows = cells
      .filter((cell) => cell.on === on)
      .map((cell) => ({
        Detector: cell.entrant.name,
        'Trained on': cell.place['Trained on'],
        ...typeFigures(cell, set),
      }));
    const note =
      "Each type against all non-clones, at the threshold carried over. The correlation is Pearson's, of the types' MCC with their median token Jaccard.";
    return tableOf(
      `types-${on + 1}`,
      `MCC on ${set.trial.name} by type of clone`,
      sort(rows, ({ Detector }) => Detector),
      note,
    );
  });
}
