import type { Job } from '../job.ts';
import type { CloneType, Scorer } from './detector.ts';

export interface Comparison<Evidence = unknown> {
  /** NaN where the detector abstains. */
  readonly score: number;
  readonly cloneType?: CloneType;
  /** Set, and `evidence` is not, where one of the two cannot be scored at all. */
  readonly abstention?: string;
  readonly evidence?: Evidence;
  readonly notes: readonly string[];
}

/** All that a detector has to say of one pair. */
export async function comparisonOf<Evidence>(
  scorer: Scorer<Evidence>,
  a: number,
  b: number,
  job: Job,
): Promise<Comparison<Evidence>> {
  const abstention = scorer.abstention(a) ?? scorer.abstention(b);
  if (abstention !== undefined) return { score: Number.NaN, abstention, notes: scorer.notes ?? [] };
  const [score] = await scorer.score({ a: Uint32Array.of(a), b: Uint32Array.of(b) }, job);
  return {
    score,
    evidence: await scorer.evidence(a, b, job),
    cloneType: scorer.cloneType?.(a, b),
    notes: scorer.notes ?? [],
  };
}
