import type { Encoder } from '../embedding/host.ts';
import type { Job } from '../job.ts';
import { inLanes } from '../lanes.ts';
import { chunks } from '../training/batches.ts';

/** Token ids, with the model's own opening and closing tokens. */
export type Sequence = readonly number[];

/** About how much text a token stands for, which is how an embedding host sizes up work. */
export const CHARACTERS_PER_TOKEN = 4;

function* batchesOf(sequences: Iterable<Sequence>, batchTokens: number): Generator<Sequence[]> {
  const byLength: Sequence[][] = [];
  for (const sequence of sequences) {
    byLength[sequence.length] ??= [];
    byLength[sequence.length].push(sequence);
  }
  for (const [length, alike = []] of byLength.entries()) yield* chunks(alike, Math.ceil(batchTokens / (length + 1)));
}

/** Hands over what the encoder gives for each sequence, in no set order. */
export function runSequences(
  sequences: Iterable<Sequence>,
  encoder: Encoder,
  job: Job,
  take: (sequence: Sequence, output: Float32Array) => void,
): Promise<void> {
  return inLanes(batchesOf(sequences, encoder.batchTokens), encoder.lanes, async (batch) => {
    await job.breathe();
    const outputs = await encoder.encode({ tokens: Int32Array.from(batch.flat()), length: batch[0].length });
    const size = outputs.length / batch.length;
    for (const [row, sequence] of batch.entries()) take(sequence, outputs.subarray(row * size, (row + 1) * size));
  });
}

export const tokenCount = (sequences: readonly Sequence[]) => sequences.reduce((sum, { length }) => sum + length, 0);
