import { Dexie, type Table } from 'dexie';
import { Fault } from '../core/fault.ts';
import type { ExplanationRecord } from '../core/llm/explanation.ts';
import type { StudySettings } from './study-settings.ts';

export interface StudyRow {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly fragmentCount: number;
  readonly pairCount: number;
  /** New whenever the content changes, so that a writer can tell that another tab got there first. */
  readonly contentVersion: string;
  readonly settings: StudySettings;
}

/** The user's own label on two fragments, named by id with `a` sorting first. */
export interface Mark {
  readonly a: string;
  readonly b: string;
  readonly clone: boolean;
}

interface OfStudy {
  readonly studyId: string;
}

interface Database extends Dexie {
  studies: Table<StudyRow, string>;
  contents: Table<OfStudy & { index: number; part: unknown }, [string, number]>;
  explanations: Table<OfStudy & { key: string; record: ExplanationRecord }, [string, string]>;
  marks: Table<OfStudy & Mark, [string, string, string]>;
  results: Table<OfStudy & { name: string; key: string; value: unknown }, [string, string]>;
  cache: Table<unknown, string>;
}

// Strict durability: what is shown as saved has reached the disk.
export const database = new Dexie('clonescope', { chromeTransactionDurability: 'strict' }) as Database;

database.version(1).stores({
  studies: 'id',
  contents: '[studyId+index]',
  explanations: '[studyId+key]',
  marks: '[studyId+a+b]',
  results: '[studyId+name]',
  cache: '',
});

function isQuotaError(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner !== undefined && isQuotaError(inner));
}

/** Every write goes through here: all of it is stored or none, and a full disk gets a message. */
export async function write<T>(tables: readonly Table[], work: () => Promise<T>): Promise<T> {
  try {
    return await tables[0].db.transaction('rw', tables, work);
  } catch (error) {
    if (!isQuotaError(error)) throw error;
    throw new Fault(
      "This browser's storage for Clonescope is full; all that was saved before is kept.",
      'Delete a study or free some disk space, then try again.',
      { cause: error },
    );
  }
}
