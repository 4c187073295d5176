import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { DEFAULT_MODEL } from '../core/embedding/default-model.ts';
import type { ModelFiles } from '../core/embedding/download.ts';
import type { EmbeddingHost } from '../core/embedding/host.ts';
import { embeddingFiles, findEmbeddingModel } from '../core/embedding/model-files.ts';
import { type StartThread, wasmHost } from '../core/embedding/runner-pool.ts';
import type { Job } from '../core/job.ts';
import { fillFolder, modelFolder, openFiles } from './model-folder.ts';

// A worker thread does not inherit the loader that reads TypeScript. The user's folder may have a tsconfig of its own.
const BOOT = `const { loader, script } = require('node:worker_threads').workerData;
import(loader).then(({ register }) => (register({ tsconfig: false }), import(script)));`;

const startThread: StartThread = (dismiss) => {
  const loader = import.meta.resolve('tsx/esm/api');
  const script = new URL('./embedding-worker.ts', import.meta.url).href;
  const worker = new Worker(BOOT, { eval: true, execArgv: [], workerData: { loader, script } }).on('error', dismiss);
  return {
    endpoint: nodeEndpoint(worker),
    terminate: () => void worker.terminate(),
    setIdle: (idle) => (idle ? worker.unref() : worker.ref()),
  };
};

/** `name` is a folder or a Hugging Face id. On the command line, naming a model is consent to download it. */
async function modelFiles(name: string, job: Job): Promise<ModelFiles> {
  if (name !== DEFAULT_MODEL.name && existsSync(name)) {
    const found = (await readdir(name, { recursive: true })).map((path) => ({ path: path.replaceAll(sep, '/') }));
    return openFiles(name, embeddingFiles(name, found));
  }
  const model = await findEmbeddingModel(name, fetch);
  await fillFolder(modelFolder(model.name), model.files, job);
  return openFiles(modelFolder(model.name), model.files);
}

export const nodeEmbedding: EmbeddingHost = {
  ...wasmHost(startThread, availableParallelism()),
  fastestPrecision: async () => 'int8',
  modelFiles,
};
