import { memoryCache } from '../../core/cache.ts';
import { DEFAULT_MODEL } from '../../core/embedding/default-model.ts';
import { downloadFiles, type ModelFiles, totalBytes } from '../../core/embedding/download.ts';
import { embed } from '../../core/embedding/embed.ts';
import { type FolderFile, readModelFolder } from '../../core/embedding/folder.ts';
import { embeddingFiles, findEmbeddingModel } from '../../core/embedding/model-files.ts';
import type { Job } from '../../core/job.ts';
import { setDetectorSettings } from '../../storage/studies.ts';
import { asJob } from '../jobs.ts';
import { outsideFetch } from '../network.ts';
import { browserEmbedding, currentBackend } from './host.ts';
import { siteHasDefaultModel } from './model-source.ts';
import {
  changeModelChoices,
  deleteModel,
  type ModelChoices,
  modelChoices,
  type StoredModel,
  storedModels,
  storeModel,
} from './model-store.ts';
import { gpuKind } from './runtimes.ts';

export interface ModelOverview {
  readonly choices: ModelChoices;
  readonly backend: string;
  readonly hasGpu: boolean;
  readonly siteHasDefault: boolean;
  readonly stored: readonly (Omit<StoredModel, 'files'> & { readonly bytes: number })[];
}

/** `code` is for a base model of the CodeBERT detector. */
export type EncoderUse = Exclude<StoredModel['use'], 'explaining'>;

const TITLES = { embedding: 'an embedding model', code: 'a base model' };

const hub = outsideFetch('Get an embedding model');

/** A trial run brings out now what would otherwise fail in the middle of a study. */
async function adopt(name: string, files: ModelFiles, use: EncoderUse, job: Job): Promise<void> {
  if (use === 'code') {
    await (await import('../../core/transformer/tuned.ts')).checkTrainable(name, files, job);
    return storeModel({ name, use, files });
  }
  const services = { cache: memoryCache(), embedding: { ...browserEmbedding, modelFiles: async () => files } };
  await embed(['It returns the larger of two numbers.'], { model: name, services }, job);
  await storeModel({ name, use, files });
  await changeModelChoices({ model: name });
}

export async function giveChosenModel(studyId: string): Promise<void> {
  const { model } = await modelChoices();
  if (model !== DEFAULT_MODEL.name) await setDetectorSettings(studyId, { embeddingModel: model });
}

export const modelsApi = {
  async overview(): Promise<ModelOverview> {
    const choices = await modelChoices();
    return {
      choices,
      backend: await currentBackend(choices.model),
      hasGpu: (await gpuKind()) !== 'none',
      siteHasDefault: await siteHasDefaultModel(),
      stored: (await storedModels()).map(({ files, ...model }) => ({
        ...model,
        bytes: totalBytes(Object.values(files).map(({ size }) => ({ bytes: size }))),
      })),
    };
  },

  choose: changeModelChoices,

  /** Asks Hugging Face for the model's present revision and size. */
  async lookUp(name: string): Promise<{ name: string; bytes: number }> {
    const model = await findEmbeddingModel(name, hub);
    return { name: model.name, bytes: totalBytes(model.files) };
  },

  download: (name: string, use: EncoderUse = 'embedding') =>
    asJob(`Getting ${TITLES[use]}`, async (job) => {
      const model = await findEmbeddingModel(name, hub);
      await adopt(model.name, await downloadFiles(model.files, hub, job), use, job);
    }),

  /** Resolves to the name that the model is stored under. */
  loadFolder: (folder: readonly FolderFile[], use: EncoderUse = 'embedding') =>
    asJob(`Loading ${TITLES[use]}`, async (job) => {
      const { name, files } = await readModelFolder(folder, embeddingFiles, job);
      await adopt(name, files, use, job);
      return name;
    }),

  async remove(name: string): Promise<void> {
    if ((await modelChoices()).model === name) await changeModelChoices({ model: DEFAULT_MODEL.name });
    await deleteModel(name);
  },
};
