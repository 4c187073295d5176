import { memoryCache } from '../core/cache.ts';
import type { Services } from '../core/services.ts';

export function nodeServices(): Services {
  return {
    cache: memoryCache(),
  };
}
