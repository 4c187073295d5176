import { Label } from '../core/datasets/dataset.ts';
import { curvesByKind, type KindCurves } from '../core/evaluation/curves.ts';
import { type LabelledPairs, labelledPairs, type MarkedPair } from '../core/evaluation/labelled-pairs.ts';
import { readMarks } from '../storage/marks.ts';
import type { Session } from './session.ts';
import { openSession } from './sessions.ts';

export interface Evaluation {
  readonly source: LabelledPairs['source'];
  readonly cloneCount: number;
  readonly nonCloneCount: number;
  readonly markCount: number;
  /** Empty unless there are both clones and non-clones. */
  readonly kinds: readonly KindCurves[];
}

/** The marks whose fragments the study has under its present unit. */
export async function markedPairs(session: Session): Promise<MarkedPair[]> {
  return (await readMarks(session.row.id)).flatMap((mark) => {
    const [a, b] = [session.findFragment(mark.a), session.findFragment(mark.b)];
    return a === undefined || b === undefined ? [] : [{ a, b, clone: mark.clone }];
  });
}

export const evaluateApi = {
  async curves(studyId: string, detector: string): Promise<Evaluation> {
    const session = await openSession(studyId);
    const marks = await markedPairs(session);
    const pairs = labelledPairs(session.dataset, marks);
    const cloneCount = pairs.label.filter((label) => label === Label.clone).length;
    const nonCloneCount = pairs.label.length - cloneCount;
    const comparable = cloneCount > 0 && nonCloneCount > 0;
    const kinds = comparable ? curvesByKind(pairs, await session.scores(detector, 'labelled', pairs)) : [];
    return { source: pairs.source, cloneCount, nonCloneCount, markCount: marks.length, kinds };
  },
};
