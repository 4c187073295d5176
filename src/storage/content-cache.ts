import type { Cache } from '../core/cache.ts';
import { database, write } from './database.ts';

const { cache } = database;

/** The cache of explanations, vectors and other values by content, as one study uses it. */
export function cacheFor(_studyId: string): Cache {
  return {
    getMany: <T>(keys: readonly string[]) => cache.bulkGet([...keys]) as Promise<(T | undefined)[]>,
    async putMany(entries) {
      const values = entries.map(([, value]) => value);
      const keys = entries.map(([key]) => key);
      await write([cache], () => cache.bulkPut(values, keys));
    },
  };
}
