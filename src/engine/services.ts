import type { Services } from '../core/services.ts';
import { cacheFor } from '../storage/content-cache.ts';

export function servicesFor(studyId: string): Services {
  return {
    cache: cacheFor(studyId),
  };
}
