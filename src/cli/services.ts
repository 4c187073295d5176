import { memoryCache } from '../core/cache.ts';
import type { Services } from '../core/services.ts';
import { nodeEmbedding } from './embedding.ts';

export function nodeServices(): Services {
  return {
    cache: memoryCache(),
    embedding: nodeEmbedding,
  };
}
