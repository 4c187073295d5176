import type { Scorer } from '../detectors/detector.ts';
import type { Job } from '../job.ts';
import { PairCollector } from './collector.ts';
import { type Survey, TWIN_LIMIT } from './survey.ts';

/** Searches all pairs of `size` subjects. Given the survey of the first ones, it computes only the new pairs. */
export async function surveyAllPairs(scorer: Scorer, size: number, job: Job, earlier?: Survey): Promise<Survey> {
  const firstNew = earlier?.size ?? 0;
  const collector = new PairCollector(size, earlier);
  const foldedInto = new Int32Array(size).fill(-1);
  const twins = new Map<string | number, { first: number; count: number }>();
  const searched: number[] = [];
  const abstaining: number[] = [];
  for (let subject = 0; subject < size; subject++) {
    if (scorer.abstention(subject) !== undefined) {
      abstaining.push(subject);
      continue;
    }
    const key = scorer.twinKey(subject);
    const set = twins.get(key) ?? { first: subject, count: 0 };
    twins.set(key, set);
    if (++set.count <= TWIN_LIMIT) {
      searched.push(subject);
    } else {
      foldedInto[subject] = set.first;
      if (subject >= firstNew) collector.add(set.first, subject, 1);
    }
  }
  const exactNow = await scorer.search(Uint32Array.from(searched), firstNew, collector, job);
  const exactBefore = earlier ? earlier.exactFrom : 0;
  const exactFrom = exactNow === null || exactBefore === null ? null : Math.max(exactNow, exactBefore);
  return {
    size,
    ...collector.finish(),
    exactFrom,
    foldedInto,
    abstaining: Uint32Array.from(abstaining),
    notes: scorer.notes ?? [],
  };
}
