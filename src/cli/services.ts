import { readFile } from 'node:fs/promises';
import { Sandbox } from '../core/behaviour/sandbox/sandbox.ts';
import { memoryCache } from '../core/cache.ts';
import type { Services } from '../core/services.ts';
import { nodePlatform } from './behaviour.ts';
import { nodeEmbedding } from './embedding.ts';

export function nodeServices(): Services {
  return {
    cache: memoryCache(),
    sandbox: new Sandbox(nodePlatform),
    embedding: nodeEmbedding,
    weights: { shipped: (url) => readFile(url), trained: async () => undefined },
  };
}
