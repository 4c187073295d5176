import { detectorEntry } from '../../core/detectors/registry.ts';
import { Fault } from '../../core/fault.ts';
import { type Card, MODEL_EXTENSION, modelFromFile, openModel } from '../../core/training/model.ts';
import { deleteCheckpoint, readUnfinishedRun } from '../../storage/checkpoints.ts';
import { listStudies } from '../../storage/studies.ts';
import {
  addModel,
  chooseModel,
  deleteModel,
  listModels,
  type ModelListing,
  readModel,
  renameModel,
} from '../../storage/weights.ts';
import { runTraining } from './run.ts';
import { summariseData } from './study-data.ts';
import { shippedWeights } from './weights-host.ts';

/** Above a whole RoBERTa-large. */
const MOST_BYTES = 1.5e9;

export interface KnownModel extends ModelListing {
  readonly studyName: string;
}

async function storedModel(studyId: string, id: string) {
  const model = await readModel(studyId, id);
  if (model) return model;
  throw new Fault('That model has been deleted.', 'Choose another.');
}

export const trainingApi = {
  data: summariseData,
  run: runTraining,
  unfinished: readUnfinishedRun,
  discard: deleteCheckpoint,
  choose: chooseModel,
  rename: renameModel,
  delete: deleteModel,

  async shippedCard(detector: string): Promise<Card | null> {
    const url = detectorEntry(detector).training?.shipped?.url;
    return url ? openModel(await shippedWeights(url)).card : null;
  },

  async models(detector: string): Promise<KnownModel[]> {
    const names = new Map((await listStudies()).map(({ id, name }) => [id, name]));
    return (await listModels(detector)).map((model) => ({ ...model, studyName: names.get(model.studyId) ?? '' }));
  },

  async copy(fromStudyId: string, id: string, toStudyId: string): Promise<void> {
    await addModel(toStudyId, await storedModel(fromStudyId, id));
  },

  async exportFile(studyId: string, id: string): Promise<Blob> {
    return new Blob([(await storedModel(studyId, id)).bytes as Uint8Array<ArrayBuffer>]);
  },

  /** Resolves to the model's detector. */
  async importFile(studyId: string, file: File): Promise<string> {
    if (file.size > MOST_BYTES)
      throw new Fault(`${file.name} is larger than 1.5 GB.`, 'Import a model that the Train screen exported.');
    const model = modelFromFile(new Uint8Array(await file.arrayBuffer()));
    await addModel(studyId, { ...model, name: file.name.replace(MODEL_EXTENSION, '') || file.name });
    return model.card.detector;
  },
};
