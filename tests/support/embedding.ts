import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeEmbedding } from '../../src/cli/embedding.ts';
import { modelFolder } from '../../src/cli/model-folder.ts';
import { memoryCache } from '../../src/core/cache.ts';
import { DEFAULT_MODEL } from '../../src/core/embedding/default-model.ts';
import { embed } from '../../src/core/embedding/embed.ts';
import { createJob } from '../../src/core/job.ts';

export const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** The default model's vectors, made in Node with nothing stored. */
export async function vectorsOf(texts, precision = 'int8') {
  const services = { cache: memoryCache(), embedding: nodeEmbedding };
  const { embeddings } = await embed(texts, { model: DEFAULT_MODEL.id, services, precision }, createJob());
  return embeddings.map(({ vector }) => vector);
}

/** The default model's files by path, downloaded if they are missing. */
export async function defaultModelBytes() {
  await nodeEmbedding.modelFiles(DEFAULT_MODEL.name, createJob());
  const folder = modelFolder(DEFAULT_MODEL.name);
  return Object.fromEntries(DEFAULT_MODEL.files.map(({ path }) => [path, readFileSync(join(folder, path))]));
}

export const REVISION = 'c0ffee'.padEnd(40, '0');

/** What Hugging Face would answer for a path, given models as `{ id: { files: { path: bytes }, baseModel } }`. */
export function hubAnswer(models, path) {
  const [, api, id, action, file] = /^\/(api\/models\/)?([^/]+\/[^/]+)\/(revision|tree|resolve)\/[^/]+\/?(.*)$/.exec(
    path,
  );
  if (!models[id]) return { status: 401, body: '{"error":"Invalid username or password."}' };
  const { files, baseModel } = models[id];
  if (!api) return { status: 200, body: Buffer.from(files[file]) };
  const tree = Object.entries(files).map(([path, bytes]) => ({ type: 'file', path, size: bytes.length }));
  const info = { id, sha: REVISION, cardData: { base_model: baseModel } };
  return { status: 200, body: JSON.stringify(action === 'tree' ? tree : info) };
}
