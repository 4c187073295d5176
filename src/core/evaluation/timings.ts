import { memoryCache } from '../cache.ts';
import type { Analysis } from '../detectors/analysis.ts';
import { searchCosines } from '../embedding/cosines.ts';
import { pinnedName } from '../embedding/default-model.ts';
import { embed } from '../embedding/embed.ts';
import type { Job } from '../job.ts';
import { llmTimings, type Timing } from '../llm/timings.ts';
import { PairCollector } from '../pairs/collector.ts';
import { seededRandom } from '../random.ts';

const TEXTS = 200;
const VECTORS = 2000;
/** Where there are no explanations, this much of each function's code stands in for one. */
const SENTENCE_LENGTH = 120;

export interface Timings extends ReturnType<typeof llmTimings> {
  readonly embed: Timing;
  readonly compare: Timing;
  readonly embeddedBy: string;
}

/** The first run loads the model and starts threads, so the second is timed. */
async function timed(count: number, work: () => Promise<unknown>): Promise<Timing> {
  await work();
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000 / count, count };
}

/** Times the app's own embedding and all-pairs search. It asks no LLM. */
export async function measureTimings({ subjects, settings, services, written }: Analysis, job: Job): Promise<Timings> {
  const sentences = subjects.map(({ explanation, code }) => explanation ?? code.slice(0, SENTENCE_LENGTH));
  const texts = [...new Set(sentences)].slice(0, TEXTS);
  const model = settings.embeddingModel;
  let dimensions = 0;
  let embeddedBy = '';
  const embedding = await timed(texts.length, async () => {
    const { embeddings, precision, backend } = await embed(
      texts,
      { model, services: { ...services, cache: memoryCache() } },
      job,
    );
    dimensions = embeddings[0].vector.length;
    embeddedBy = `${pinnedName(model)} (${precision}) on ${backend}`;
  });

  const random = seededRandom(1);
  const values = Float32Array.from(
    { length: VECTORS * dimensions },
    () => (random() - 0.5) * Math.sqrt(12 / dimensions),
  );
  const all = new Uint32Array(VECTORS).map((_, index) => index);
  const compare = await timed((VECTORS * (VECTORS - 1)) / 2, () =>
    searchCosines({ dimensions, values }, all, 0, new PairCollector(VECTORS), services.embedding, job),
  );
  return { ...llmTimings(written ?? new Map()), embed: embedding, compare, embeddedBy };
}
