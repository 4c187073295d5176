import { contentKey } from '../cache.ts';
import type { Job } from '../job.ts';
import type { Services } from '../services.ts';
import { pinnedName } from './default-model.ts';
import { type Embedding, encodeTexts } from './encode-texts.ts';
import { PRECISIONS, type Precision } from './host.ts';
import { readEmbeddingModel } from './model-files.ts';

/** Goes up when the same model and text would give another vector. */
export const EMBEDDING_VERSION = 1;

const SAVE_MS = 1000;
const KEYS_AT_ONCE = 1000;

export interface Embedded {
  readonly embeddings: readonly Embedding[];
  readonly precision: Precision;
  /** Absent where every vector was stored already. */
  readonly backend?: string;
}

/** Other weights in a model's graph. */
export interface Patch {
  /** Decides the weights. */
  readonly id: string;
  graph(job: Job): Promise<Blob>;
}

interface Request {
  readonly model: string;
  readonly patch?: Patch;
  readonly services: Pick<Services, 'cache' | 'embedding'>;
  /** Given where the vectors will be compared with earlier ones. */
  readonly precision?: Precision;
}

const networkName = ({ model, patch }: Request) => pinnedName(model) + (patch ? `@${patch.id}` : '');

async function lookUp(texts: readonly string[], request: Request, precision: Precision, job: Job) {
  const keys: string[] = [];
  const found: (Embedding | undefined)[] = [];
  for (let start = 0; start < texts.length; start += KEYS_AT_ONCE) {
    job.report({ stage: 'Looking for stored vectors', done: start, total: texts.length });
    const some = texts
      .slice(start, start + KEYS_AT_ONCE)
      .map((text) => contentKey('embedding', EMBEDDING_VERSION, networkName(request), precision, text));
    keys.push(...some);
    found.push(...(await request.services.cache.getMany<Embedding>(some)));
    await job.breathe();
  }
  return { precision, keys, found, missing: [...found.keys()].filter((index) => !found[index]) };
}

/** Stays with the precision in which most of the texts are stored, as in a study that was made on another machine. */
async function storedEmbeddings(texts: readonly string[], request: Request, job: Job) {
  if (request.precision) return lookUp(texts, request, request.precision, job);
  const fastest = await lookUp(texts, request, await request.services.embedding.fastestPrecision(), job);
  if (2 * fastest.missing.length <= texts.length) return fastest;
  const other = await lookUp(texts, request, PRECISIONS[1 - PRECISIONS.indexOf(fastest.precision)], job);
  return 2 * other.missing.length < texts.length ? other : fastest;
}

/** One embedding for each of the distinct `texts`. New ones are stored as they come, so a stopped run resumes. */
export async function embed(texts: readonly string[], request: Request, job: Job): Promise<Embedded> {
  const { precision, keys, found, missing } = await storedEmbeddings(texts, request, job);
  const embeddings = found as Embedding[];
  if (missing.length === 0) return { embeddings, precision };

  const { cache, embedding: host } = request.services;
  const name = pinnedName(request.model);
  const model = await readEmbeddingModel(name, await host.modelFiles(name, job));
  const missingTexts = missing.map((index) => texts[index]);
  const characters = missingTexts.reduce((sum, text) => sum + text.length, 0);
  const graph = (await request.patch?.graph(job)) ?? model.graph;
  const encoder = await host.encoder(
    { name: networkName(request), graph, pooling: model.pooling, precision },
    characters,
  );
  const { textCutter } = await import('./pieces.ts');

  const unsaved: [string, Embedding][] = [];
  let lastSave = performance.now();
  let done = texts.length - missing.length;
  const report = () => job.report({ stage: `Embedding on ${encoder.backend()}`, done, total: texts.length });
  report();
  try {
    await encodeTexts(missingTexts, textCutter(model), encoder, job, async (finished) => {
      for (const [index, embedding] of finished) {
        embeddings[missing[index]] = embedding;
        unsaved.push([keys[missing[index]], embedding]);
      }
      done += finished.length;
      report();
      if (performance.now() - lastSave < SAVE_MS) return;
      lastSave = performance.now();
      await cache.putMany(unsaved.splice(0));
    });
  } finally {
    if (unsaved.length > 0) await cache.putMany(unsaved);
  }
  return { embeddings, precision, backend: encoder.backend() };
}
