import { contentKey } from '../../cache.ts';
import type { Job } from '../../job.ts';
import type { Services } from '../../services.ts';
import { chunks } from '../../training/batches.ts';
import type { Weights } from '../../training/trainer.ts';
import type { Judge, Judgement } from './judge.ts';

/** Goes up when the same model and code would give another score. */
export const VERSION = 1;

const SAVED_AT_ONCE = 16;

const judges = new WeakMap<Weights, Judge>();

/**
 * One judgement for each pair of texts. They are stored as they come, so a stopped run resumes, and the model is
 * loaded only where one is missing.
 */
export async function judgementsOf(
  pairs: readonly (readonly string[])[],
  { id, weights, services: { cache, embedding } }: { id: string; weights: Weights; services: Services },
  job: Job,
): Promise<Judgement[]> {
  const precision = await embedding.fastestPrecision();
  const keys = pairs.map((texts) => contentKey('codebert', VERSION, id, precision, ...texts));
  const stored = await cache.getMany<Judgement>(keys);
  const missing = new Map(keys.flatMap((key, pair) => (stored[pair] ? [] : [[key, pairs[pair]]])));
  const made = new Map<string, Judgement>();
  for (const some of chunks([...missing], SAVED_AT_ONCE)) {
    job.report({ stage: 'Running CodeBERT on each pair', done: made.size, total: missing.size });
    const judge = judges.get(weights) ?? (await (await import('./judge.ts')).loadJudge(id, weights, embedding, job));
    judges.set(weights, judge);
    const judged = await judge(
      some.map(([, texts]) => texts),
      precision,
      job,
    );
    const entries = some.map(([key], at) => [key, judged[at]] as const);
    await cache.putMany(entries);
    for (const [key, judgement] of entries) made.set(key, judgement);
  }
  return keys.map((key, pair) => stored[pair] ?? (made.get(key) as Judgement));
}
