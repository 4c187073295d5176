import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A hash of everything that decides a value. The first part says what kind of value it is. */
export function contentKey(...parts: readonly (string | number | boolean | null | undefined)[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 16));
}

/** Values by content key: strings, numbers, typed arrays, and plain objects and arrays of those. */
export interface Cache {
  getMany<T>(keys: readonly string[]): Promise<(T | undefined)[]>;
  /** Resolves once the values are stored. */
  putMany<T>(entries: readonly (readonly [key: string, value: T])[]): Promise<void>;
}

export function memoryCache(): Cache {
  const values = new Map<string, unknown>();
  return {
    getMany: async <T>(keys: readonly string[]) => keys.map((key) => values.get(key) as T | undefined),
    async putMany(entries) {
      for (const [key, value] of entries) values.set(key, value);
    },
  };
}
