import { z } from 'zod';
import { Fault } from '../fault.ts';
import { DEFAULT_MODEL, defaultModelFiles, modelId, pinnedName } from './default-model.ts';
import type { ModelFiles } from './download.ts';
import { findHubModel, type HubModel, hubFolder, NotOnHub } from './hub.ts';

/** In order of preference: the 8-bit ones are a quarter of the size and twice as quick. */
const GRAPHS = ['model_quantized', 'model_int8', 'model_quint8_avx2', 'model'].flatMap((name) => [
  `onnx/${name}.onnx`,
  `${name}.onnx`,
]);
const REQUIRED = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const POOLING = '1_Pooling/config.json';
const SENTENCE_CONFIG = 'sentence_bert_config.json';

/** Attention takes time and memory as the square of the length, so longer text goes in pieces whatever the model. */
const TOKEN_LIMIT = 512;

export type Pooling = 'mean' | 'first' | 'last' | 'max';

export interface EmbeddingModel {
  readonly graph: Blob;
  readonly pooling: Pooling;
  readonly maxTokens: number;
  readonly tokenizer: object;
  readonly tokenizerConfig: object;
}

/** Of all that a model's folder holds, what embedding reads. */
export function embeddingFiles<File extends { path: string }>(name: string, files: readonly File[]): File[] {
  const has = (path: string) => files.some((file) => file.path === path);
  const graph = GRAPHS.find(has);
  const missing = graph ? REQUIRED.find((path) => !has(path)) : 'ONNX weights (onnx/model.onnx)';
  const remedy = 'Choose a copy that was converted for Transformers.js, such as those by Xenova or onnx-community.';
  if (missing) throw new Fault(`${modelId(name)} has no ${missing}.`, remedy);
  if (has(`${graph}_data`)) {
    throw new Fault(`${modelId(name)} keeps its weights outside its ONNX file.`, 'Choose a smaller model.');
  }
  return files.filter(({ path }) => [...REQUIRED, POOLING, SENTENCE_CONFIG, graph].includes(path));
}

/** What there is to download for an embedding model. The default one needs no request. */
export async function findEmbeddingModel(name: string, request: typeof fetch): Promise<HubModel> {
  if (pinnedName(name) === DEFAULT_MODEL.name) {
    return { name: DEFAULT_MODEL.name, files: defaultModelFiles(hubFolder(DEFAULT_MODEL.id, DEFAULT_MODEL.revision)) };
  }
  const model = await findHubModel(name, request);
  const files = embeddingFiles(name, model.files);
  if (model.baseModel && !files.some(({ path }) => path === POOLING)) {
    // Converted copies leave out how the original pools its tokens and how many it was trained on.
    const original = await findHubModel(model.baseModel, request).catch((error) => {
      if (error instanceof NotOnHub) return { files: [] };
      throw error;
    });
    files.push(...original.files.filter(({ path }) => path === POOLING || path === SENTENCE_CONFIG));
  }
  return { name: model.name, files };
}

const configSchema = z.looseObject({
  max_seq_length: z.number().min(8).nullish(),
  model_max_length: z.number().min(8).nullish(),
  max_position_embeddings: z.number().min(8).nullish(),
});

export async function readEmbeddingModel(name: string, files: ModelFiles): Promise<EmbeddingModel> {
  const read = async (path: string) => {
    try {
      return configSchema.parse(files[path] ? JSON.parse(await files[path].text()) : {});
    } catch (error) {
      throw new Fault(`${path} of ${modelId(name)} cannot be read.`, 'Get the model again.', { cause: error });
    }
  };
  const [config, tokenizer, tokenizerConfig, pooling, sentence] = await Promise.all(
    [...REQUIRED, POOLING, SENTENCE_CONFIG].map(read),
  );
  const modes: [string, Pooling][] = [
    ['pooling_mode_cls_token', 'first'],
    ['pooling_mode_lasttoken', 'last'],
    ['pooling_mode_max_tokens', 'max'],
  ];
  const limits = [
    name === DEFAULT_MODEL.name ? DEFAULT_MODEL.maxTokens : TOKEN_LIMIT,
    sentence.max_seq_length,
    tokenizerConfig.model_max_length,
    // RoBERTa and MPNet spend two positions on padding.
    config.max_position_embeddings && config.max_position_embeddings - 2,
  ];
  return {
    graph: GRAPHS.map((path) => files[path]).filter(Boolean)[0],
    pooling: modes.find(([key]) => pooling[key])?.[1] ?? 'mean',
    maxTokens: Math.min(...limits.map((limit) => limit ?? Infinity)),
    tokenizer,
    tokenizerConfig,
  };
}
