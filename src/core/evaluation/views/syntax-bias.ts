import type { Job } from '../../job.ts';
import { asFine, countCell, numberCell, type Row, tableOf } from '../cells.ts';
import type { Table } from '../figure.ts';
import { type Measure, measured, type Shape } from '../shapes.ts';
import { ALL_PAIRS, type Kind } from '../slices.ts';
import { spearman } from '../statistics.ts';
import type { Entrant, Trial } from '../trial.ts';

const LEVEL = 0.01;

/** How much the score follows the fragments' difference in size and in branching, on the test pairs of one kind. */
export function biasOf(trial: Trial, { scores }: Entrant, { label, type }: Kind, shapes: readonly Shape[]) {
  const { pairs } = trial;
  const scored = trial
    .among(ALL_PAIRS)
    .filter((pair) => pairs.label[pair] === label && pairs.type[pair] === type && !Number.isNaN(scores[pair]));
  const values = new Float64Array(scored).map((pair) => scores[pair]);
  const withDifference = (measure: Measure) => spearman(values, measured(measure, shapes, pairs, scored));
  return { count: scored.length, statements: withDifference('statements'), branches: withDifference('branches') };
}

export async function syntaxBias(
  trial: Trial,
  entrants: readonly Entrant[],
  shapes: readonly Shape[],
  job: Job,
): Promise<Table> {
  const rows: Row[] = [];
  for (const kind of trial.kinds) {
    for (const entrant of entrants) {
      await job.breathe();
      const { count, ...correlations } = biasOf(trial, entrant, kind, shapes);
      const cells = Object.entries(correlations).flatMap(([measure, { coefficient, p }]) => [
        [`rho, ${measure}`, { ...numberCell(coefficient), isStrong: p < LEVEL }],
        [`p, ${measure}`, numberCell(p, asFine)],
      ]);
      const Scored = countCell(count, { label: kind.label, type: kind.type, scores: { [entrant.id]: [null, null] } });
      rows.push({ Pairs: kind.name, Detector: entrant.name, Scored, ...Object.fromEntries(cells) });
    }
  }
  const note = `Spearman's rho between the score and the pair's difference in statements or in branches, bold where p is below ${LEVEL}. The more negative, the more the score follows form.`;
  return tableOf('syntax-bias', 'Does the score follow syntax?', rows, note);
}
