import type { Services } from '../core/services.ts';
import { cacheFor } from '../storage/content-cache.ts';
import { browserSandbox } from './behaviour/sandbox.ts';
import { browserEmbedding } from './embedding/host.ts';
import { pooledOutliner } from './parsing/pool.ts';
import { weightsFor } from './training/weights-host.ts';

export function servicesFor(studyId: string): Services {
  return {
    cache: cacheFor(studyId),
    sandbox: browserSandbox,
    embedding: browserEmbedding,
    weights: weightsFor(studyId),
    outliner: pooledOutliner,
  };
}
