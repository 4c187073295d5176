import type { InputFile } from '../../core/datasets/input.ts';
import type { Interval } from '../../core/evaluation/bootstrap.ts';
import { tableOf } from '../../core/evaluation/cells.ts';
import { scoreDomain } from '../../core/evaluation/curve-charts.ts';
import type { Report, Table } from '../../core/evaluation/figure.ts';
import { listPairs } from '../../core/evaluation/list-pairs.ts';
import { OUTSIDE_PREFIX, readOutsideScores } from '../../core/evaluation/outside-scores.ts';
import type { PairQuery } from '../../core/evaluation/pair-query.ts';
import { ALL_PAIRS, type Slice } from '../../core/evaluation/slices.ts';
import { TABLE_FORMATS } from '../../core/evaluation/table-text.ts';
import { confusionTable } from '../../core/evaluation/views/one-detector.ts';
import { deleteOutside, putOutside, readOutside } from '../../storage/outside-scores.ts';
import { asJob } from '../jobs.ts';
import { openSession } from '../sessions.ts';
import { type Asked, evaluationOf } from './evaluations.ts';

export type { Asked };

export interface Shown {
  readonly report: Report;
  readonly slices: readonly Slice[];
  /** For one detector: the range of its scores, and the threshold of its headline figure. */
  readonly domain: Interval;
  readonly chosen?: number;
}

async function pairList(asked: Asked, query: PairQuery) {
  const { trials } = await evaluationOf(asked);
  const at = Math.min(query.trial ?? 0, trials.length - 1);
  const list = await asJob('Listing pairs', (job) => listPairs(trials[at], query, job));
  const table = (from: number, to: number) => tableOf('pairs', list.title, list.rows(from, to), list.note);
  return { table, count: list.count, studyId: asked.studies[at] };
}

export const evaluateApi = {
  async report(asked: Asked, sliceId?: string): Promise<Shown> {
    const evaluation = await evaluationOf(asked, true);
    const [trial] = evaluation.trials;
    const slice = trial.slice(sliceId);
    const report = await asJob('Evaluating', (job) => evaluation.report(slice, job));
    if (asked.view !== 'detector') return { report, slices: trial.slices, domain: [0, 1] };
    const [entrant] = trial.entrants;
    const chosen = trial.threshold(entrant, slice);
    const domain = scoreDomain(trial.curve(entrant, ALL_PAIRS));
    return { report, slices: trial.slices, domain, chosen: Number.isNaN(chosen) ? undefined : chosen };
  },

  async confusion(asked: Asked, sliceId: string | undefined, threshold: number): Promise<Table> {
    const [trial] = (await evaluationOf(asked)).trials;
    return confusionTable(trial, trial.slice(sliceId), threshold);
  },

  async pairs(asked: Asked, query: PairQuery, from: number, to: number) {
    const list = await pairList(asked, query);
    return { ...list, table: list.table(from, to) };
  },

  async pairsFile(asked: Asked, query: PairQuery): Promise<Blob> {
    const { table, count } = await pairList(asked, query);
    return new Blob([TABLE_FORMATS.csv.write(table(0, count))], { type: 'text/csv' });
  },

  async outsideTools(studyId: string) {
    return (await readOutside(studyId)).map(({ name, score }) => ({
      id: OUTSIDE_PREFIX + name,
      name,
      rows: score.length,
    }));
  },

  /** Gives the id under which the tool can be ticked. */
  async addOutside(studyId: string, input: InputFile): Promise<string> {
    const { dataset } = await openSession(studyId);
    const scores = await asJob('Reading scores', (job) => readOutsideScores(input, dataset, job));
    await putOutside(studyId, scores);
    return OUTSIDE_PREFIX + scores.name;
  },

  removeOutside: deleteOutside,
};
