import type { Job } from '../../job.ts';
import { normalise } from '../../normalise.ts';
import { pick, type Random } from '../../random.ts';
import { addRow } from '../../training/arrays.ts';
import { uniform } from '../../training/initial.ts';
import type { Tensor } from '../../training/tensors.ts';
import { WIDTH } from './statement-encoder.ts';

const [WINDOW, NEGATIVES, SUBSAMPLING, FIRST_RATE] = [5, 5, 1e-3, 0.05];
const MOST_UPDATES = 600_000;
const UPDATES_PER_WORD = 4;

/** Word vectors by skip-gram with negative sampling (Mikolov et al., 2013), scaled to one length. */
export async function skipGram(texts: readonly Int32Array[], words: number, random: Random, job: Job): Promise<Tensor> {
  const counts = new Float64Array(words);
  for (const text of texts) for (const word of text) counts[word]++;
  const total = counts.reduce((sum, count) => sum + count);
  const noise = Array.from(counts).flatMap((count, word) => Array(Math.ceil(count ** 0.75)).fill(word));
  const { shape, values: vectors } = uniform([words, WIDTH], random, 0.5 / WIDTH);
  const contexts = new Float32Array(vectors.length);
  const change = new Float32Array(WIDTH);

  function update(word: number, neighbour: number, rate: number): void {
    change.fill(0);
    for (let draw = 0; draw <= NEGATIVES; draw++) {
      const context = (draw === 0 ? neighbour : pick(noise, random)) * WIDTH;
      let product = 0;
      for (let at = 0; at < WIDTH; at++) product += vectors[word * WIDTH + at] * contexts[context + at];
      const step = rate * ((draw === 0 ? 1 : 0) - 1 / (1 + Math.exp(-product)));
      addRow(change, 0, contexts, context, WIDTH, step);
      addRow(contexts, context, vectors, word * WIDTH, WIDTH, step);
    }
    addRow(vectors, word * WIDTH, change, 0, WIDTH);
  }

  const updates = Math.min(MOST_UPDATES, UPDATES_PER_WORD * total);
  for (let done = 0; done < updates; done++) {
    job.report({ stage: 'Learning word vectors', done, total: updates });
    await job.breathe();
    const kept = pick(texts, random).filter((word) => random() < Math.sqrt((SUBSAMPLING * total) / counts[word]));
    for (let at = 0; at < kept.length && done < updates; at++) {
      const reach = 1 + Math.floor(random() * WINDOW);
      for (let other = Math.max(0, at - reach); other <= Math.min(kept.length - 1, at + reach); other++) {
        if (other !== at) update(kept[at], kept[other], FIRST_RATE * Math.max(0, 1 - done++ / updates));
      }
    }
  }
  return { shape, values: normalise(vectors, WIDTH) };
}
