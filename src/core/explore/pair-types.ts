import type { CloneType, Scorer } from '../detectors/detector.ts';
import type { Job } from '../job.ts';
import type { ScoredPairs } from '../pairs/survey.ts';

export type PairType = CloneType | 'none';

export const PAIR_TYPES: readonly PairType[] = ['T1', 'T2', 'VST3', 'ST3', 'MT3', 'T4', 'none'];

export const SYNTAX = 'syntax';

/** Undefined where syntax has no score for the pair: that is no evidence that the two are written differently. */
export function pairType(syntax: Scorer, a: number, b: number): PairType | undefined {
  if (syntax.abstention(a) !== undefined || syntax.abstention(b) !== undefined) return undefined;
  return syntax.cloneType?.(a, b) ?? 'none';
}

/** Every other detector judges what code does, so a pair that it calls a clone and syntax does not is T4. */
export function typeAsClone(type: PairType | undefined, detector: string): PairType | undefined {
  return type === 'none' && detector !== SYNTAX ? 'T4' : type;
}

/** The types of ranked pairs that a detector calls clones, worked out from the top and only as far as is asked. */
export class RankedTypes {
  private readonly known: (PairType | undefined)[] = [];

  constructor(
    private readonly pairs: ScoredPairs,
    private readonly detector: string,
  ) {}

  /** The types of at least the first `count` pairs. A cancelled run keeps what it has found. */
  async first(count: number, syntax: Scorer, job: Job): Promise<readonly (PairType | undefined)[]> {
    const { known, pairs } = this;
    while (known.length < count) {
      known.push(typeAsClone(pairType(syntax, pairs.a[known.length], pairs.b[known.length]), this.detector));
      if (known.length % 64 > 0) continue;
      job.report({ stage: 'Finding clone types', done: known.length, total: count });
      await job.breathe();
    }
    return known;
  }
}
