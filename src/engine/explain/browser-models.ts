import { downloadFiles, type ModelFiles, totalBytes } from '../../core/embedding/download.ts';
import { type FolderFile, readModelFolder } from '../../core/embedding/folder.ts';
import { findHubModel, type HubModel } from '../../core/embedding/hub.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { generatorFiles } from '../../core/llm/browser-models.ts';
import { GREETING } from '../../core/llm/prompt.ts';
import { storeModel } from '../embedding/model-store.ts';
import { gpuKind } from '../embedding/runtimes.ts';
import { asJob } from '../jobs.ts';
import { outsideFetch } from '../network.ts';
import { generate } from './browser-llm.ts';

const hub = outsideFetch('Get an LLM to run in the browser');
const MAX_BYTES = 2 ** 31;

async function find(id: string): Promise<HubModel> {
  const model = await findHubModel(id, hub);
  const files = generatorFiles(id, model.files, (await gpuKind()) === 'real');
  if (totalBytes(files) >= MAX_BYTES)
    throw new Fault(`${id} is over 2 GB, too much for a browser.`, 'Choose a smaller model.');
  return { name: model.name, files };
}

/** A greeting brings out now what would otherwise fail in the middle of a study. */
async function adopt(name: string, files: ModelFiles, job: Job): Promise<string> {
  job.report({ stage: 'Trying the model', done: 0, total: 0 });
  await generate(name, files, GREETING);
  job.signal.throwIfAborted();
  await storeModel({ name, use: 'explaining', files });
  return name;
}

/** LLMs that run in the browser. Getting one resolves to the name that it is stored under. */
export const browserModelsApi = {
  async lookUp(id: string): Promise<{ name: string; bytes: number }> {
    const { name, files } = await find(id);
    return { name, bytes: totalBytes(files) };
  },

  download: (id: string) =>
    asJob('Getting an LLM', async (job) => {
      const { name, files } = await find(id);
      return adopt(name, await downloadFiles(files, hub, job), job);
    }),

  loadFolder: (folder: readonly FolderFile[]) =>
    asJob('Loading an LLM', async (job) => {
      const hasGpu = (await gpuKind()) === 'real';
      const { name, files } = await readModelFolder(folder, (id, found) => generatorFiles(id, found, hasGpu), job);
      return adopt(name, files, job);
    }),
};
