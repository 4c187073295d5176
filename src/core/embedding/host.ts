import type { Job } from '../job.ts';
import type { ModelFiles } from './download.ts';
import type { Pooling } from './model-files.ts';

/**
 * The arithmetic of a model's layers: 8-bit is quickest on a CPU, and a GPU has only the other. Scores differ
 * between the two in the second decimal, so their vectors are never compared with each other.
 */
export const PRECISIONS = ['int8', 'float32'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface Network {
  readonly name: string;
  readonly graph: Blob;
  readonly pooling: Pooling;
  readonly precision: Precision;
}

/** Rows of token ids, all of one length, so that none needs padding. */
export interface TokenBatch {
  readonly tokens: Int32Array;
  readonly length: number;
}

export interface Encoder {
  /** For users to read. It changes when the work moves off a lost GPU. */
  backend(): string;
  /** How many batches it works on at once. */
  readonly lanes: number;
  readonly batchTokens: number;
  /** One pooled vector for each row. */
  encode(batch: TokenBatch): Promise<Float32Array>;
}

/** Where models come from and where they run. Nothing is loaded until it is asked for. */
export interface EmbeddingHost {
  fastestPrecision(): Promise<Precision>;
  modelFiles(name: string, job: Job): Promise<ModelFiles>;
  /** `characters` is how much text there is to embed. */
  encoder(network: Network, characters: number): Promise<Encoder>;
  /** How many products it works on at once. */
  readonly lanes: number;
  /** The cosine of each unit vector in `rows` with each in `columns`, row after row. It may use up both arrays. */
  multiply(rows: Float32Array, columns: Float32Array, dimensions: number): Promise<Float32Array>;
}
