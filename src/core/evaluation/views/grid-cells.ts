import type { Row } from '../cells.ts';
import { gridId } from '../grid.ts';
import { ALL_PAIRS, type Slice } from '../slices.ts';
import type { Entrant, Trial } from '../trial.ts';

/** One detector, as it comes from one data set, on the test pairs of another. */
export interface GridCell {
  readonly detector: string;
  readonly from: number;
  readonly on: number;
  readonly trial: Trial;
  readonly entrant: Entrant;
  readonly place: Row;
}

export const carried = ({ trial, entrant }: GridCell, slice: Slice = ALL_PAIRS) =>
  trial.result(entrant, slice, entrant.ownThreshold ?? Number.NaN);
export const anew = ({ trial, entrant }: GridCell, slice: Slice = ALL_PAIRS) => trial.result(entrant, slice);

export function gridCells(trials: readonly Trial[], detectors: readonly string[]): GridCell[] {
  return trials.flatMap((source, from) =>
    trials.flatMap((trial, on) =>
      detectors.map((detector) => {
        const entrant = trial.entrants.find(({ id }) => id === gridId(detector, from)) as Entrant;
        return { detector, from, on, trial, entrant, place: { 'Trained on': source.name, 'Tested on': trial.name } };
      }),
    ),
  );
}
