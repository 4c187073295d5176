import { inLanes } from '../core/lanes.ts';
import { MISSING_PATH, type SiteFile } from './site.ts';

const LANES = 3;

/** What the service worker has yet to keep; null where the page is under none. */
export async function missingFiles(): Promise<SiteFile[] | null> {
  return navigator.serviceWorker?.controller ? (await fetch(MISSING_PATH)).json() : null;
}

/** The service worker keeps what passes through it, so reading the files is all that it takes. */
export function keepFiles(files: readonly SiteFile[], onBytes?: (count: number) => void, signal?: AbortSignal) {
  return inLanes(files, LANES, async ({ path }) => {
    const { body } = await fetch(path, { signal, priority: 'low' });
    await body?.pipeTo(new WritableStream({ write: (chunk) => onBytes?.(chunk.length) }), { signal });
  });
}
