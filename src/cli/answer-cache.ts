import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Cache } from '../core/cache.ts';
import { Fault, messageOf } from '../core/fault.ts';

const DEFAULT_FOLDER = fileURLToPath(new URL('../../.cache/llm-answers', import.meta.url));

/** Keeps an LLM's answers on disk, one file each, so that a second or resumed command pays for none of them again. */
export function answerCache(folder = process.env.CLONESCOPE_LLM_CACHE || DEFAULT_FOLDER): Cache {
  return {
    async getMany(keys) {
      const values = [];
      for (const key of keys) {
        values.push(
          await readFile(join(folder, key), 'utf8')
            .then(JSON.parse)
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
          await writeFile(partial, JSON.stringify(value));
          await rename(partial, join(folder, key));
        }
      } catch (error) {
        throw new Fault(
          `An answer could not be stored (${messageOf(error)}).`,
          'Free some disk space, or name another folder in CLONESCOPE_LLM_CACHE.',
        );
      }
    },
  };
}
