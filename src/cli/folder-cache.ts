import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Cache } from '../core/cache.ts';
import { Fault, messageOf } from '../core/fault.ts';

/** Keeps values on disk, one file each. `remedy` is told to the user when one cannot be written. */
export function folderCache(folder: string, remedy = 'Free some disk space.'): Cache {
  return {
    async getMany(keys) {
      const values = [];
      for (const key of keys) {
        values.push(
          await readFile(join(folder, key))
            .then(deserialize)
            .catch(() => undefined),
        );
      }
      return values;
    },

    async putMany(entries) {
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        for (const [key, value] of entries) {
          const partial = join(folder, `${key}.${process.pid}.partial`);
          await writeFile(partial, serialize(value));
          await rename(partial, join(folder, key));
        }
      } catch (error) {
        throw new Fault(`A result could not be stored (${messageOf(error)}).`, remedy);
      }
    },
  };
}
