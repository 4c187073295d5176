import { deviation, extent, groups, mean } from 'd3-array';
import { detectorEntry, studyDetectors } from '../../detectors/registry.ts';
import type { DetectorSettings } from '../../detectors/settings.ts';
import { formatPercent } from '../../format.ts';
import { weightsId } from '../../training/weights.ts';
import { asDecimal, countCell, numberCell, tableOf } from '../cells.ts';
import type { Answer, Report, Table } from '../figure.ts';
import { METRICS } from '../metrics.ts';
import type { Slice } from '../slices.ts';
import type { Entrant, Trial } from '../trial.ts';
import { framing } from './record.ts';
import { resultsTable } from './results.ts';
import { scoredOn, sliceTables } from './side-by-side.ts';
import { compareResults, type Duel, significanceTable } from './significance.ts';

const BASE = 'explain';

/** The explanation detector first, then all that change one thing about it: masking, prompt, LLM or fine-tuning. */
export function ablationsOf(settings: DetectorSettings): string[] {
  return studyDetectors(settings)
    .filter(({ id, needs, training }) => needs.includes('explanations') && (!training || weightsId(id, settings)))
    .map(({ id }) => id);
}

function spreadTables(trial: Trial, entrants: readonly Entrant[], slice: Slice): Table[] {
  const repeated = groups(entrants, ({ id }) => detectorEntry(id).series ?? id).filter(([, runs]) => runs.length > 1);
  const rows = repeated.map(([series, runs]) => {
    const results = runs.map((run) => trial.result(run, slice));
    const spread = (name: string, values: number[], format: typeof asDecimal) => ({
      [`Mean ${name}`]: numberCell(mean(values) as number, format, extent(values) as [number, number]),
      [`SD of ${name}`]: numberCell(deviation(values) as number, format),
    });
    const [accuracies, mccs] = [METRICS.accuracy, METRICS.mcc].map((metric) =>
      results.map(({ confusion }) => metric(confusion)),
    );
    const changing = results[0].outcomes.filter((outcome, pair) =>
      results.some(({ outcomes }) => outcomes[pair] !== outcome),
    );
    return {
      Variant: series,
      Runs: countCell(runs.length),
      ...spread('accuracy', accuracies, formatPercent),
      ...spread('MCC', mccs, asDecimal),
      'Pairs that change sides': numberCell(changing.length / results[0].outcomes.length, formatPercent),
    };
  });
  const note =
    'Each run explains every function again with the same prompt and LLM. Beside a mean are the lowest and highest run.';
  return rows.length > 0 ? [tableOf('spread', 'Spread over repeated explanations', rows, note)] : [];
}

export function ablations(trial: Trial, slice: Slice): Report {
  const scored = scoredOn(trial, slice);
  const base = scored.find(({ id }) => id === BASE);
  const duels = scored.flatMap((variant): Duel[] => (base && variant !== base ? [[variant, base]] : []));
  const answers = duels.slice(0, 4).map((duel): Answer => {
    const { lead, interval } = compareResults(trial, duel, slice);
    const verdict =
      interval[0] > 0 ? 'Clearly better than' : interval[1] < 0 ? 'Clearly worse than' : 'No clear difference from';
    const signed = (value: number) => `${value > 0 ? '+' : ''}${asDecimal(value)}`;
    return {
      label: `${duel[0].name}: change in MCC`,
      cell: numberCell(lead, signed, interval),
      details: [`${verdict} ${duel[1].name}`],
    };
  });
  const figures = [
    resultsTable(trial, slice),
    ...sliceTables(trial),
    ...(duels.length > 0 ? [significanceTable(trial, duels, slice)] : []),
    ...spreadTables(trial, scored, slice),
  ];
  return { ...framing(trial), answers, figures };
}
