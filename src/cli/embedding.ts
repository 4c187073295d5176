import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { DEFAULT_MODEL } from '../core/embedding/default-model.ts';
import type { ModelFiles } from '../core/embedding/download.ts';
import { type EmbeddingHost, wasmBackend } from '../core/embedding/host.ts';
import { embeddingFiles, findEmbeddingModel } from '../core/embedding/model-files.ts';
import type { Runner } from '../core/embedding/runner.ts';
import type { Job } from '../core/job.ts';
import { fillFolder, modelFolder, openFiles } from './model-folder.ts';

const THREADS = Math.min(availableParallelism(), 8);

let runner: Promise<Runner> | undefined;

/** The browser's WASM build, not the native one, whose different rounding would move 8-bit scores by 0.02. */
async function startRunner(): Promise<Runner> {
  const [runtime, { createRunner }] = await Promise.all([
    import('onnxruntime-web'),
    import('../core/embedding/runner.ts'),
  ]);
  runtime.env.wasm.numThreads = THREADS;
  return createRunner(runtime, 'wasm');
}

function sharedRunner(): Promise<Runner> {
  runner ??= startRunner();
  return runner;
}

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
  fastestPrecision: async () => 'int8',
  modelFiles,
  encoder: async (network) => ({
    backend: () => wasmBackend(THREADS),
    lanes: 1,
    batchTokens: 512 * THREADS,
    encode: async (batch) => (await sharedRunner()).encode(network, batch),
  }),
  lanes: 1,
  multiply: async (rows, columns, dimensions) => (await sharedRunner()).multiply(rows, columns, dimensions),
};
