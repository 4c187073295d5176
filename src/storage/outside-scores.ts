import type { OutsideScores } from '../core/evaluation/outside-scores.ts';
import { announce } from './changes.ts';
import { database } from './database.ts';
import { writeToStudy } from './studies.ts';

const { outside } = database;

export function readOutside(studyId: string): Promise<OutsideScores[]> {
  return outside.where({ studyId }).toArray();
}

/** Like marks, they are the user's word on pairs, and are announced as those. */
async function change(studyId: string, work: () => Promise<unknown>): Promise<void> {
  await writeToStudy(studyId, [outside], work);
  announce(studyId, 'marks');
}

export const putOutside = (studyId: string, scores: OutsideScores) =>
  change(studyId, () => outside.put({ ...scores, studyId }));

export const deleteOutside = (studyId: string, name: string) => change(studyId, () => outside.delete([studyId, name]));
