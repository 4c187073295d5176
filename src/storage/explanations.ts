import type { ExplanationRecord } from '../core/llm/explanation.ts';
import { announce } from './changes.ts';
import { database } from './database.ts';
import { writeToStudy } from './studies.ts';

const { explanations } = database;

/** By `explanationKey`. */
export async function readExplanations(studyId: string): Promise<Map<string, ExplanationRecord>> {
  const rows = await explanations.where({ studyId }).toArray();
  return new Map(rows.map(({ key, record }) => [key, record]));
}

export async function putExplanations(
  studyId: string,
  records: readonly (readonly [key: string, record: ExplanationRecord])[],
): Promise<void> {
  const rows = records.map(([key, record]) => ({ studyId, key, record }));
  await writeToStudy(studyId, [explanations], () => explanations.bulkPut(rows));
  announce(studyId, 'explanations');
}

export async function deleteExplanations(studyId: string, isWanted: (key: string) => boolean): Promise<void> {
  const wanted = explanations.where({ studyId }).filter(({ key }) => isWanted(key));
  await writeToStudy(studyId, [explanations], () => wanted.delete());
  announce(studyId, 'explanations');
}
