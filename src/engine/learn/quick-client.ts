import { wrap } from 'comlink';
import { engineFailed } from '../client.ts';
import type { QuickEngine } from './quick-worker.ts';

let remote: QuickEngine | undefined;

/** A worker for what must follow a keystroke. The engine may be busy running code or a model. */
export function quickEngine(): QuickEngine {
  if (!remote) {
    const worker = new Worker(new URL('./quick-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => engineFailed.setState(!(event instanceof ErrorEvent), true);
    remote = wrap(worker) as unknown as QuickEngine;
  }
  return remote;
}
