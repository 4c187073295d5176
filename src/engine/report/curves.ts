import { range } from 'd3-array';
import { choicesSchema } from '../../core/evaluation/choices.ts';
import { distributionChart, rankingCharts, thresholdChart } from '../../core/evaluation/curve-charts.ts';
import { confusionAt } from '../../core/evaluation/curves.ts';
import { ALL_PAIRS } from '../../core/evaluation/slices.ts';
import { warningsOn } from '../../core/evaluation/views/record.ts';
import { Fault } from '../../core/fault.ts';
import { HISTOGRAM_BINS, ROUNDING, scoreOfBin } from '../../core/pairs/survey.ts';
import { evaluationOf } from '../evaluate/evaluations.ts';
import type { LabelledCurves } from './frozen-study.ts';

/** On the pairs that Evaluate tests by default, and with no text from the study. Undefined where it has no labels. */
export async function labelledCurves(studyId: string, detector: string): Promise<LabelledCurves | undefined> {
  const asked = { ...choicesSchema.parse({}), view: 'detector', entrants: [detector], studies: [studyId] } as const;
  const evaluation = await evaluationOf(asked, true).catch((error) => {
    if (error.name !== 'NoLabels') throw error;
  });
  if (!evaluation) return undefined;
  const [trial] = evaluation.trials;
  const [entrant] = trial.entrants;
  if (entrant.failure) throw new Fault('The labelled pairs could not be scored.', entrant.failure);
  const curve = trial.curve(entrant, ALL_PAIRS);
  const source = { entrant: '', slice: ALL_PAIRS.id };
  return {
    warnings: warningsOn(trial, { ...entrant, name: 'The detector', notes: [] }),
    charts: [
      thresholdChart(curve),
      distributionChart(curve, [0, 1], source),
      ...rankingCharts([{ name: ALL_PAIRS.name, curve, source }]),
    ],
    confusions: range(HISTOGRAM_BINS).map((bin) => confusionAt(curve, scoreOfBin(bin) - ROUNDING)),
  };
}
