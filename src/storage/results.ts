import { database, type StudyRow } from './database.ts';
import { write } from './write.ts';

const { results, studies } = database;

/** A study keeps the latest result of each name, with the key of what decided it. */
export interface StoredResult<T> {
  readonly key: string;
  readonly value: T;
}

export async function readResult<T>(studyId: string, name: string): Promise<StoredResult<T> | undefined> {
  return (await results.get([studyId, name])) as StoredResult<T> | undefined;
}

/** A result of content that has since been replaced is dropped. */
export function putResult<T>(study: StudyRow, name: string, result: StoredResult<T>): Promise<void> {
  return write([results, studies], async () => {
    const current = await studies.get(study.id);
    if (current?.contentVersion === study.contentVersion) await results.put({ studyId: study.id, name, ...result });
  });
}
