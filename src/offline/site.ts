export const WORKER_PATH = 'service-worker.js';

/** The service worker answers this address with the `SiteFile`s that it does not have yet. */
export const MISSING_PATH = 'missing-files.json';

export interface SiteFile {
  /** From the site's root. */
  readonly path: string;
  readonly bytes: number;
  /** The start of its SHA-256, in hex. */
  readonly hash: string;
  /** When it is kept: before the worker takes over, soon after a page has opened, or once something asks for it. */
  readonly keptOn: 'install' | 'visit' | 'use';
}

/** One version of the site, as the build writes it into the service worker. */
export interface Site {
  readonly page: string;
  readonly files: readonly SiteFile[];
}

export async function hashOfBytes(bytes: BufferSource): Promise<string> {
  const start = new DataView(await crypto.subtle.digest('SHA-256', bytes)).getBigUint64(0);
  return start.toString(16);
}
