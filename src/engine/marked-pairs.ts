import { locateMarks, type MarkedPair } from '../core/evaluation/labelled-pairs.ts';
import { readMarks } from '../storage/marks.ts';
import type { Session } from './session.ts';

export async function markedPairs(session: Session): Promise<MarkedPair[]> {
  return locateMarks(await readMarks(session.row.id), (id) => session.findFragment(id));
}
