import type { Table } from 'dexie';
import { Fault } from '../core/fault.ts';

export class StorageFull extends Fault {}

function isQuotaError(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner !== undefined && isQuotaError(inner));
}

/** Every write goes through here: all of it is stored or none, and a full disk gets a message. */
export async function write<T>(tables: readonly Table[], work: () => Promise<T>): Promise<T> {
  try {
    // Dexie follows a transaction across awaits only where its outermost function is async.
    return await tables[0].db.transaction('rw', tables, async () => await work());
  } catch (error) {
    if (!isQuotaError(error)) throw error;
    throw new StorageFull(
      "This browser's storage for Clonescope is full; all that was saved before is kept.",
      'Delete a study or free some disk space, then try again.',
      { cause: error },
    );
  }
}
