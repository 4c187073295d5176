import type { Analysis } from '../detectors/analysis.ts';
import type { Subject } from '../detectors/detector.ts';
import { fragmentHash } from '../training/model.ts';
import { seenInTraining } from '../training/weights.ts';

const idioms = () => import('../../../models/syntax-idioms.seen.json', { with: { type: 'json' } });
const fusion = () => import('../../../models/combined.seen.json', { with: { type: 'json' } });

/** For detectors that users cannot train: the hashes of the fragments that their shipped numbers were fitted on. */
const FITTED_ON: Partial<Record<string, (typeof idioms)[]>> = { syntax: [idioms], combined: [idioms, fusion] };

/** How many of the subjects the detector saw in training. Undefined where it has no weights. */
export async function seenCount(analysis: Analysis, detector: string, subjects: readonly Subject[]) {
  const lists = FITTED_ON[detector];
  if (!lists) return (await seenInTraining(detector, subjects, analysis))?.filter(Boolean).length;
  const hashes = new Set((await Promise.all(lists.map((load) => load()))).flatMap((list) => list.default));
  return subjects.filter(({ code }) => hashes.has(fragmentHash(code))).length;
}
