import { fileURLToPath } from 'node:url';
import type { Cache } from '../../core/cache.ts';
import { folderCache } from '../folder-cache.ts';

const DEFAULT_FOLDER = fileURLToPath(new URL('../../../.cache/llm-answers', import.meta.url));

/** Keeps an LLM's answers on disk, so that a second or resumed command pays for none of them again. */
export function answerCache(folder = process.env.CLONESCOPE_LLM_CACHE || DEFAULT_FOLDER): Cache {
  return folderCache(folder, 'Free some disk space, or name another folder in CLONESCOPE_LLM_CACHE.');
}
