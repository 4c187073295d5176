import { detectorEntry } from '../core/detectors/registry.ts';
import { Fault } from '../core/fault.ts';
import { announce } from './changes.ts';
import { database, type StudyRow, type TrainedWeights } from './database.ts';
import { writeToStudy } from './studies.ts';

const { weights, studies } = database;

export interface ModelListing extends Omit<TrainedWeights, 'bytes'> {
  readonly studyId: string;
  readonly size: number;
}

export async function readModel(studyId: string, id: string): Promise<TrainedWeights | undefined> {
  return weights.get([studyId, id]);
}

/** The detector's models in all studies. */
export async function listModels(detector: string): Promise<ModelListing[]> {
  const listings: ModelListing[] = [];
  await weights.each(({ bytes, ...model }) => {
    if (model.card.detector === detector) listings.push({ ...model, size: bytes.length });
  });
  return listings.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

/** A threshold that was moved for one model means nothing for another, so it goes. */
function putChoice(row: StudyRow, detector: string, model?: TrainedWeights): Promise<unknown> {
  const { detectors, view } = row.settings;
  const { [detector]: _model, ...trainedModels } = detectors.trainedModels;
  const { [detector]: _threshold, ...thresholds } = view.thresholds;
  if (model) trainedModels[detector] = { id: model.id, threshold: model.card.threshold };
  return studies.put({
    ...row,
    settings: { ...row.settings, detectors: { ...detectors, trainedModels }, view: { ...view, thresholds } },
  });
}

async function changeModels(studyId: string, change: (row: StudyRow) => Promise<unknown>): Promise<void> {
  await writeToStudy(studyId, [weights], change);
  announce(studyId, 'detectors');
}

/** Stores the model, and puts it to use. */
export function addModel(studyId: string, model: TrainedWeights): Promise<void> {
  const { name, training } = detectorEntry(model.card.detector);
  if (!training) throw new Fault(`${name} takes no trained model.`, 'Import a model that the Train screen exported.');
  return changeModels(studyId, async (row) => {
    await weights.put({ ...model, studyId });
    await putChoice(row, model.card.detector, model);
  });
}

/** With no id, the shipped weights. */
export function chooseModel(studyId: string, detector: string, id?: string): Promise<void> {
  return changeModels(studyId, async (row) => putChoice(row, detector, id ? await readModel(studyId, id) : undefined));
}

export async function renameModel(studyId: string, id: string, name: string): Promise<void> {
  if (name.trim() === '') throw new Fault('A model needs a name.', 'Type one.');
  await changeModels(studyId, () => weights.update([studyId, id], { name: name.trim() }));
}

export function deleteModel(studyId: string, detector: string, id: string): Promise<void> {
  return changeModels(studyId, async (row) => {
    await weights.delete([studyId, id]);
    if (row.settings.detectors.trainedModels[detector]?.id === id) await putChoice(row, detector);
  });
}
