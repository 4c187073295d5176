import type { Cache } from '../core/cache.ts';
import { database, type OwnRows } from './database.ts';
import { sizeOf } from './size.ts';
import { StorageFull, write } from './write.ts';

export type CacheEntry<T = unknown> = readonly [key: string, value: T];

const { cache, cacheUses, studies } = database;

/** Anyone can write a study file, so its values go under keys that no other study asks for. */
export const importedKey = (importId: string, key: string): string => `${importId}/${key}`;

export const contentKeyOf = (storedKey: string): string => storedKey.slice(storedKey.indexOf('/') + 1);

export function cacheUse(entries: readonly CacheEntry[]): OwnRows['cacheUses'] {
  return { batch: crypto.randomUUID(), keys: entries.map(([key]) => key), bytes: sizeOf(entries) };
}

export function putEntries(entries: readonly CacheEntry[]): Promise<unknown> {
  const values = entries.map(([, value]) => value);
  const keys = entries.map(([key]) => key);
  return cache.bulkPut(values, keys);
}

class StudyCache implements Cache {
  private state?: Promise<{ importId?: string; used: Set<string> }>;

  constructor(private readonly studyId: string) {}

  async getMany<T>(keys: readonly string[]): Promise<(T | undefined)[]> {
    const { importId, used } = await this.load();
    const storedKeys = keys.map((key) => {
      const own = importId && importedKey(importId, key);
      return own && used.has(own) ? own : key;
    });
    const values = (await cache.bulkGet(storedKeys)) as (T | undefined)[];
    const found = storedKeys.map((key, at): CacheEntry => [key, values[at]]);
    const borrowed = found.filter(([key, value]) => value !== undefined && !used.has(key));
    // A full disk must not stop a study from being read.
    if (borrowed.length > 0) {
      await this.store([], borrowed).catch((error) => {
        if (!(error instanceof StorageFull)) throw error;
      });
    }
    return values;
  }

  async putMany<T>(entries: readonly CacheEntry<T>[]): Promise<void> {
    const { importId, used } = await this.load();
    // What an imported study computes may rest on its file's vectors. An LLM's answer cannot, and was paid for.
    const stored = entries.map(([key, value]): CacheEntry => {
      return [importId && typeof value !== 'string' ? importedKey(importId, key) : key, value];
    });
    await this.store(
      stored,
      stored.filter(([key]) => !used.has(key)),
    );
  }

  private load() {
    const { studyId } = this;
    this.state ??= Promise.all([studies.get(studyId), cacheUses.where({ studyId }).toArray()]).then(([row, uses]) => ({
      importId: row?.importId,
      used: new Set(uses.flatMap(({ keys }) => keys)),
    }));
    return this.state;
  }

  /** Nothing is stored for a study that is gone, as nothing would ever delete it. */
  private async store(entries: readonly CacheEntry[], newlyUsed: readonly CacheEntry[]): Promise<void> {
    const { studyId } = this;
    const exists = await write([studies, cache, cacheUses], async () => {
      if (!(await studies.get(studyId))) return false;
      await putEntries(entries);
      if (newlyUsed.length > 0) await cacheUses.add({ studyId, ...cacheUse(newlyUsed) });
      return true;
    });
    const { used } = await this.load();
    if (exists) for (const [key] of newlyUsed) used.add(key);
  }
}

/** The cache of explanations, vectors and other values by content. It records what the study uses. */
export function cacheFor(studyId: string): Cache {
  return new StudyCache(studyId);
}
