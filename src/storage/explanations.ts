import type { ExplanationRecord } from '../core/llm/explanation.ts';
import { announce } from './changes.ts';
import { database, write } from './database.ts';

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
  await write([explanations], () => explanations.bulkPut(records.map(([key, record]) => ({ studyId, key, record }))));
  announce(studyId, 'explanations');
}
