import type { Job } from '../core/job.ts';
import { announce } from './changes.ts';
import { type CacheEntry, putEntries } from './content-cache.ts';
import { database, OWN_TABLES, type OwnRows, type StudyRow } from './database.ts';
import { sizeOf } from './size.ts';
import { readStudy } from './studies.ts';
import { write } from './write.ts';

/** All that is stored of one study. Each function here is one transaction, so a killed tab leaves all or none. */
export interface Snapshot {
  readonly row: StudyRow;
  readonly own: { readonly [Name in keyof OwnRows]: readonly OwnRows[Name][] };
  readonly cached: readonly CacheEntry[];
}

const { studies, cache, cacheUses } = database;
const ROWS_AT_ONCE = 2000;

/** Inside a transaction only the database may be awaited, so this does not breathe. */
function* inSteps<T>(items: readonly T[], stage: string, job: Job): Generator<T[]> {
  for (let done = 0; done < items.length; done += ROWS_AT_ONCE) {
    job.signal.throwIfAborted();
    job.report({ stage, done, total: items.length });
    yield items.slice(done, done + ROWS_AT_ONCE);
  }
}

async function readOwn(studyId: string): Promise<Omit<Snapshot, 'cached'>> {
  const row = await readStudy(studyId);
  const own: Record<string, unknown> = {};
  for (const name of OWN_TABLES) own[name] = await database[name].where({ studyId }).toArray();
  return { row, own: own as Snapshot['own'] };
}

async function readAll(studyId: string, job: Job): Promise<Snapshot> {
  const { row, own } = await readOwn(studyId);
  const cached: CacheEntry[] = [];
  const used = new Set(own.cacheUses.flatMap(({ keys }) => keys));
  for (const keys of inSteps([...used], 'Reading vectors', job)) {
    for (const [at, value] of (await cache.bulkGet(keys)).entries()) {
      if (value !== undefined) cached.push([keys[at], value]);
    }
  }
  return { row, own, cached };
}

async function addAll({ row, own, cached }: Snapshot, job: Job): Promise<void> {
  await studies.add(row);
  for (const name of OWN_TABLES) {
    const rows = own[name].map((ownRow) => ({ ...ownRow, studyId: row.id }));
    for (const some of inSteps(rows, 'Saving the study', job)) await database.table(name).bulkPut(some);
  }
  for (const some of inSteps(cached, 'Saving vectors', job)) await putEntries(some);
}

export function readSnapshot(studyId: string, job: Job): Promise<Snapshot> {
  return database.transaction('r', database.tables, async () => await readAll(studyId, job));
}

/** False where a study has that id already; it is left as it is. */
export async function addSnapshot(snapshot: Snapshot, job: Job): Promise<boolean> {
  const { id } = snapshot.row;
  const added = await write(database.tables, async () => {
    if (await studies.get(id)) return false;
    await addAll(snapshot, job);
    return true;
  });
  announce(id, 'library');
  return added;
}

/** The copy shares the original's cached values. */
export async function copyStudy(studyId: string, job: Job): Promise<void> {
  const id = crypto.randomUUID();
  await write(database.tables, async () => {
    const { row, own } = await readOwn(studyId);
    const now = Date.now();
    const copy = { ...row, id, name: `${row.name} (copy)`, createdAt: now, updatedAt: now };
    await addAll({ row: copy, own, cached: [] }, job);
  });
  announce(id, 'library');
}

/** Deletes the study and the cached values that no other uses, for good. Only the snapshot can bring it back. */
export async function deleteStudy(studyId: string, job: Job): Promise<Snapshot> {
  const deleted = await write(database.tables, async () => {
    const snapshot = await readAll(studyId, job);
    await studies.delete(studyId);
    for (const name of OWN_TABLES) await database[name].where({ studyId }).delete();
    const unused = new Set(snapshot.cached.map(([key]) => key));
    for (const { keys } of await cacheUses.toArray()) for (const key of keys) unused.delete(key);
    for (const keys of inSteps([...unused], 'Deleting vectors', job)) await cache.bulkDelete(keys);
    return snapshot;
  });
  announce(studyId, 'library');
  return deleted;
}

/** A cached value counts in each study that uses it. */
export async function studyBytes(studyId: string): Promise<number> {
  let bytes = (await studies.get(studyId))?.contentBytes ?? 0;
  for (const use of await cacheUses.where({ studyId }).toArray()) bytes += use.bytes;
  for (const name of OWN_TABLES) {
    if (name !== 'contents' && name !== 'cacheUses') bytes += sizeOf(await database[name].where({ studyId }).toArray());
  }
  return bytes;
}
