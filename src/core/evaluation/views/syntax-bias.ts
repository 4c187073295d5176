import type { Job } from '../../job.ts';
import { asFine, countCell, numberCell, type Row, tableOf } from '../cells.ts';
import type { Table } from '../figure.ts';
import { measured, type Shape } from '../shapes.ts';
import { ALL_PAIRS } from '../slices.ts';
import { spearman } from '../statistics.ts';
import type { Entrant, Trial } from '../trial.ts';

const LEVEL = 0.01;

/** How much each entrant's score follows the fragments' difference in size and in branching. */
export async function syntaxBias(
  trial: Trial,
  entrants: readonly Entrant[],
  shapes: readonly Shape[],
  job: Job,
): Promise<Table> {
  const { pairs } = trial;
  const rows: Row[] = [];
  for (const { label, type, name: kind } of trial.kinds) {
    const ofKind = trial.among(ALL_PAIRS).filter((pair) => pairs.label[pair] === label && pairs.type[pair] === type);
    for (const { id, name, scores } of entrants) {
      await job.breathe();
      const scored = ofKind.filter((pair) => !Number.isNaN(scores[pair]));
      const values = new Float64Array(scored).map((pair) => scores[pair]);
      const cells = (['statements', 'branches'] as const).flatMap((measure) => {
        const { coefficient, p } = spearman(values, measured(measure, shapes, pairs, scored));
        return [
          [`rho, ${measure}`, { ...numberCell(coefficient), isStrong: p < LEVEL }],
          [`p, ${measure}`, numberCell(p, asFine)],
        ];
      });
      const count = countCell(scored.length, { label, type, scores: { [id]: [null, null] } });
      rows.push({ Pairs: kind, Detector: name, Scored: count, ...Object.fromEntries(cells) });
    }
  }
  const note = `Spearman's rho between the score and the pair's difference in statements or in branches, bold where p is below ${LEVEL}. The more negative, the more the score follows form.`;
  return tableOf('syntax-bias', 'Does the score follow syntax?', rows, note);
}
