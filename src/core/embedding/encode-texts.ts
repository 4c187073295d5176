import type { Job } from '../job.ts';
import { inLanes } from '../lanes.ts';
import { normalise } from '../normalise.ts';
import type { Encoder } from './host.ts';
import type { CutText } from './pieces.ts';

/** What the cache holds for a text. */
export interface Embedding {
  /** Of length 1. */
  readonly vector: Float32Array;
  readonly pieces: number;
  readonly readable: boolean;
}

interface Piece {
  readonly tokens: readonly number[];
  readonly position: number;
  /** Shared by the pieces of one text. */
  readonly text: CutText & { readonly index: number; readonly vectors: Float32Array[]; waiting: number };
}

/** Pieces wait for others of their length. Texts are cut only as batches are asked for, while earlier ones run. */
function* batchesOf(texts: readonly string[], cut: (text: string) => CutText, batchTokens: number): Generator<Piece[]> {
  const byLength = new Map<number, Piece[]>();
  for (const [index, source] of texts.entries()) {
    const { pieces, readable } = cut(source);
    const text = { pieces, readable, index, vectors: [], waiting: pieces.length };
    for (const [position, tokens] of pieces.entries()) {
      const batch = byLength.get(tokens.length) ?? [];
      byLength.set(tokens.length, batch);
      if ((batch.push({ tokens, position, text }) + 1) * tokens.length <= batchTokens) continue;
      byLength.delete(tokens.length);
      yield batch;
    }
  }
  yield* byLength.values();
}

/** Pieces are of even length, so each counts the same. */
function meanDirection(vectors: readonly Float32Array[]): Float32Array {
  const directions = vectors.map((vector) => normalise(vector.slice()));
  return normalise(directions.reduce((sum, vector) => sum.map((value, at) => value + vector[at])));
}

/** Hands over each text's embedding as soon as all of its pieces are done. */
export async function encodeTexts(
  texts: readonly string[],
  cut: (text: string) => CutText,
  encoder: Encoder,
  job: Job,
  take: (finished: [index: number, embedding: Embedding][]) => Promise<void>,
): Promise<void> {
  await inLanes(batchesOf(texts, cut, encoder.batchTokens), encoder.lanes, async (batch) => {
    await job.breathe();
    const tokens = Int32Array.from(batch.flatMap((piece) => piece.tokens));
    const vectors = await encoder.encode({ tokens, length: tokens.length / batch.length });
    const dimensions = vectors.length / batch.length;
    const finished: [number, Embedding][] = [];
    for (const [row, { text, position }] of batch.entries()) {
      text.vectors[position] = vectors.subarray(row * dimensions, (row + 1) * dimensions);
      if (--text.waiting > 0) continue;
      const { index, pieces, readable } = text;
      finished.push([index, { vector: meanDirection(text.vectors), pieces: pieces.length, readable }]);
    }
    await take(finished);
  });
}
