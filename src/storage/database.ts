import { Dexie, type Table } from 'dexie';
import type { OutsideScores } from '../core/evaluation/outside-scores.ts';
import type { ExplanationRecord } from '../core/llm/explanation.ts';
import type { TrainedModel } from '../core/training/model.ts';
import type { ContentPart } from './content-parts.ts';
import type { StudySettings } from './study-settings.ts';

export interface StudyRow {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly fragmentCount: number;
  readonly pairCount: number;
  readonly contentBytes: number;
  /** New whenever the content changes, so that a writer can tell that another tab got there first. */
  readonly contentVersion: string;
  readonly settings: StudySettings;
  /** Set where it came from a study file. It names the part of the cache that only it and its copies read. */
  readonly importId?: string;
}

/** The user's own label on two fragments, named by id with `a` sorting first. */
export interface Mark {
  readonly a: string;
  readonly b: string;
  readonly clone: boolean;
}

/** A model that was trained in a study. */
export interface TrainedWeights extends TrainedModel {
  readonly name: string;
}

/** The rows of each table that belong to one study. */
export interface OwnRows {
  contents: { readonly index: number; readonly part: ContentPart };
  explanations: { readonly key: string; readonly record: ExplanationRecord };
  marks: Mark;
  outside: OutsideScores;
  results: { readonly name: string; readonly key: string; readonly value: unknown };
  weights: TrainedWeights;
  /** Keys of the cache that the study has read or written, a batch to a row, and the size of their values. */
  cacheUses: { readonly batch: string; readonly keys: readonly string[]; readonly bytes: number };
}

const OWN_KEYS: Record<keyof OwnRows, string> = {
  contents: '[studyId+index]',
  explanations: '[studyId+key]',
  marks: '[studyId+a+b]',
  outside: '[studyId+name]',
  results: '[studyId+name]',
  weights: '[studyId+id]',
  cacheUses: '[studyId+batch]',
};

export const OWN_TABLES = Object.keys(OWN_KEYS) as (keyof OwnRows)[];

type Database = Dexie & {
  [Name in keyof OwnRows]: Table<OwnRows[Name] & { readonly studyId: string }>;
} & {
  studies: Table<StudyRow, string>;
  cache: Table<unknown, string>;
};

// Strict durability: what is shown as saved has reached the disk.
export const database = new Dexie('clonescope', { chromeTransactionDurability: 'strict' }) as Database;

database.version(1).stores({ studies: 'id', cache: '', ...OWN_KEYS });
