import { rollups, sort } from 'd3-array';
import { contentKey } from '../cache.ts';
import type { Pairs } from '../datasets/dataset.ts';
import type { Analysis } from '../detectors/analysis.ts';
import type { Scorer, Subject } from '../detectors/detector.ts';
import { detectorEntry } from '../detectors/registry.ts';
import { counted } from '../format.ts';
import type { Job } from '../job.ts';
import { narrowPairs } from '../pairs/narrow.ts';

const REASONS_SHOWN = 3;

/** What a detector says beside its scores. */
export interface Remarks {
  readonly notes: readonly string[];
  /** Why it abstains on fragments, and what it had to do without. */
  readonly cautions: readonly string[];
}

export interface Scored extends Remarks {
  readonly scores: Float32Array;
}

export function remarksOf(scorer: Scorer, { subjects }: Analysis): Remarks {
  const abstentions = subjects.flatMap((_, subject) => scorer.abstention(subject) ?? []);
  const counts = rollups(abstentions, ({ length }) => length, String);
  const reasons = sort(counts, ([, count]) => -count)
    .slice(0, REASONS_SHOWN)
    .map(([reason, count]) => `For ${counted(count, 'fragment')}: ${reason}`);
  const { notes = [], isProvisional } = scorer;
  return isProvisional ? { notes: [], cautions: [...notes, ...reasons] } : { notes, cautions: reasons };
}

const codeKeys = new WeakMap<readonly Subject[], string>();

/** A hash of the subjects' code and of the pairs among them. */
export function dataKey(subjects: readonly Subject[], { a, b }: Pairs): string {
  const files = () => [...new Set(subjects.map(({ context }) => context?.text))];
  const hash = () =>
    contentKey('code', JSON.stringify([subjects.map(({ code, language }) => [code, language]), files()]));
  if (!codeKeys.has(subjects)) codeKeys.set(subjects, hash());
  return contentKey('pairs', codeKeys.get(subjects), a.join(), b.join());
}

const readsWholeSet = (detector: string): boolean => {
  const entry = detectorEntry(detector);
  return entry.readsWholeSet === true || (entry.drawsOn ?? []).some(readsWholeSet);
};

/** A sample of pairs should not wait for every fragment of its data set to be embedded. */
function narrowed(analysis: Analysis, among: Pairs): [Analysis, Pairs] {
  const { kept, pairs } = narrowPairs(among);
  return kept.length === analysis.subjects.length ? [analysis, among] : [analysis.narrowedTo(kept), pairs];
}

/** Scores through the cache, so that a job that was stopped goes on where it was. */
export async function cachedScores(whole: Analysis, detector: string, among: Pairs, job: Job): Promise<Scored> {
  const [analysis, pairs] = readsWholeSet(detector) ? [whole, among] : narrowed(whole, among);
  const { cache } = analysis.services;
  const key = contentKey('scored', await analysis.resultKey(detector), dataKey(analysis.subjects, pairs));
  const [stored] = await cache.getMany<Scored>([key]);
  if (stored) return stored;
  const scorer = await analysis.scorer(detector, job);
  const scored = { scores: await scorer.score(pairs, job), ...remarksOf(scorer, analysis) };
  if (!scorer.isProvisional) await cache.putMany([[key, scored]]);
  return scored;
}
