import { contentKey } from '../../core/cache.ts';
import { Label, Split } from '../../core/datasets/dataset.ts';
import { detectorEntry, readsExplanations } from '../../core/detectors/registry.ts';
import { labelledPairs } from '../../core/evaluation/labelled-pairs.ts';
import { trainingData } from '../../core/training/examples.ts';
import { ownPairs } from '../../core/training/own-pairs.ts';
import { markedPairs } from '../marked-pairs.ts';
import { openSession } from '../sessions.ts';

/** What the study gives a detector to learn from, as it stands now. */
export async function studyData(studyId: string, detector: string, usesBothHalves: boolean) {
  const session = await openSession(studyId);
  const { row, analysis, dataset } = session;
  const { subjects, settings } = analysis;
  const marks = await markedPairs(session);
  const explained = readsExplanations(detector) && [
    settings.embeddingModel,
    subjects.map(({ explanation }) => explanation),
  ];
  const { pairs, isHalved } = ownPairs(dataset, marks);
  return {
    isHalved,
    request: { detector, trainedOn: row.name, subjects, pairs: usesBothHalves ? labelledPairs(dataset, marks) : pairs },
    settings,
    dataKey: contentKey('training data', row.contentVersion, JSON.stringify([marks, explained])),
  };
}

export interface DataSummary {
  readonly fragments: number;
  readonly clones: number;
  readonly nonClones: number;
  readonly testPairs: number;
  /** Whether the test pairs are Evaluate's choice, not the data set's. */
  readonly isHalved: boolean;
}

export async function summariseData(studyId: string, detector: string, usesBothHalves: boolean): Promise<DataSummary> {
  const { request, isHalved } = await studyData(studyId, detector, usesBothHalves);
  const { subjects, pairs } = request;
  const data = trainingData(subjects, pairs, 0, detectorEntry(detector).training?.isSelfSupervised);
  const labels = [...data.training.label, ...data.validation.label];
  const clones = labels.filter((label) => label === Label.clone).length;
  const testPairs = pairs.split.filter((split) => split === Split.test).length;
  return { fragments: data.subjects.length, clones, nonClones: labels.length - clones, testPairs, isHalved };
}
