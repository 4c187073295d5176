// In Chromium, on femp's 3,588 masked explanations, each contestant in a fresh tab and with the loading of the model
// timed. Clonescope embeds a repeated text once, and stores its vectors in IndexedDB. The stock Transformers.js
// pipeline gets the same 8-bit model, and texts sorted by length in the batch size that is fastest on a sample.
// It runs as it comes, and again with its thread count raised to the number of cores.

import { availableParallelism } from 'node:os';
import { maskExplanation } from '../src/core/llm/mask.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { inArena } from './embedding/arena.ts';
import { inSeconds } from './support/rows.ts';

const BATCH_SIZES = [1, 4, 16];

export default async function measure() {
  if (!hasSharedData) return [];
  const texts = [];
  for (const { explanation, code } of sharedRows('femp').fragments)
    texts.push(await maskExplanation(explanation, code, 'java'));
  // Neighbours in length, so that the sample's batches need as little padding as those of the whole set.
  const sample = texts.toSorted((a, b) => a.length - b.length).slice(texts.length / 2, texts.length / 2 + 128);

  return inArena(async (fresh) => {
    const stock = async (threads) => {
      const call = await fresh();
      await call('embedWithStock', sample, 4, threads);
      const times = [];
      for (const size of BATCH_SIZES) times.push(await call('embedWithStock', sample, size, threads));
      const size = BATCH_SIZES[times.indexOf(Math.min(...times))];
      const time = await (await fresh())('embedWithStock', texts, size, threads);
      return { time, baseline: `${inSeconds(time)} in batches of ${size}` };
    };
    const call = await fresh();
    const ours = await call('embed', texts);
    const again = await call('embed', texts);
    const asItComes = await stock();
    const tuned = await stock(availableParallelism());
    const ratio = asItComes.time / ours;
    return [
      {
        measure: `Embed 3,588 explanations (${new Set(texts).size.toLocaleString('en')} distinct)`,
        ours: inSeconds(ours),
        baseline: `stock pipeline: ${asItComes.baseline}`,
        ratio,
        target: '2x',
        met: ratio >= 2,
      },
      {
        measure: 'The same',
        ours: inSeconds(ours),
        baseline: `the pipeline on every core: ${tuned.baseline}`,
        ratio: tuned.time / ours,
      },
      { measure: 'The same again, from stored vectors', ours: inSeconds(again) },
    ];
  });
}
