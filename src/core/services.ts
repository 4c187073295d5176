import type { Cache } from './cache.ts';

/** What core needs from where it runs. The engine supplies it in the browser, and the command line in Node. */
export interface Services {
  readonly cache: Cache;
}
