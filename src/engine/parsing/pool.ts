import { wrap } from 'comlink';
import type { Outliner } from '../../core/code/outline.ts';
import { Fault } from '../../core/fault.ts';

const MOST_THREADS = Math.min(8, navigator.hardwareConcurrency);
/** A parser's memory never shrinks, so its thread is ended soon after its last batch. */
const IDLE_MS = 1000;

class Thread {
  batches = 0;
  private idleTimer?: ReturnType<typeof setTimeout>;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly remote = wrap<Outliner>(this.worker);
  private readonly failure = new Promise<never>((_, reject) => {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end();
      reject(new Fault('The parser did not load.', 'Check the connection and try again.'));
    };
  });

  readonly outline: Outliner = async (files) => {
    clearTimeout(this.idleTimer);
    this.batches++;
    try {
      return await Promise.race([this.remote(files.map(({ text, language }) => ({ text, language }))), this.failure]);
    } finally {
      if (--this.batches === 0) this.idleTimer = setTimeout(() => this.end(), IDLE_MS);
    }
  };

  private end(): void {
    this.worker.terminate();
    threads.delete(this);
  }
}

const threads = new Set<Thread>();

/** Gives each batch to the least busy thread, and starts another while all are busy and cores are left. */
export const pooledOutliner: Outliner = (files) => {
  let [thread] = [...threads].sort((one, other) => one.batches - other.batches);
  if (!thread || (thread.batches > 0 && threads.size < MOST_THREADS)) {
    thread = new Thread();
    threads.add(thread);
  }
  return thread.outline(files);
};
