import type { Sandbox } from './behaviour/sandbox/sandbox.ts';
import type { Cache } from './cache.ts';
import type { Outliner } from './code/outline.ts';
import type { EmbeddingHost } from './embedding/host.ts';
import type { WeightsHost } from './training/weights.ts';

/** What core needs from where it runs. The engine supplies it in the browser, and the command line in Node. */
export interface Services {
  readonly cache: Cache;
  readonly sandbox: Sandbox;
  readonly embedding: EmbeddingHost;
  readonly weights: WeightsHost;
  /** Parses files on other threads. Without it they are parsed on this one. */
  readonly outliner?: Outliner;
}
