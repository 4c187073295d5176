import { proxy, wrap } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { tellListeners } from '../storage/changes.ts';
import { frameHost } from './behaviour/frames.ts';
import type { RunningJob } from './jobs.ts';
import type { Engine } from './worker.ts';

export const runningJobs = createStore<readonly RunningJob[]>(() => []);

/** Set where the worker's script did not load, which leaves every call unanswered. */
export const engineFailed = createStore<boolean>(() => false);

let remote: Engine | undefined;

/** The page's handle on the worker that holds all data and does all work. It starts on first use. */
export function engine(): Engine {
  if (!remote) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => engineFailed.setState(!(event instanceof ErrorEvent), true);
    remote = wrap(worker) as unknown as Engine;
    void remote.behaviour.connect(proxy(frameHost));
    void remote.watchChanges(proxy(tellListeners));
    void remote.jobs.watch(proxy((jobs) => runningJobs.setState(jobs, true)));
  }
  return remote;
}
