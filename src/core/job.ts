export interface Progress {
  readonly stage: string;
  readonly done: number;
  /** 0 where the size of the work is not known. */
  readonly total: number;
  readonly unit?: 'bytes';
}

/** Long work takes a Job, through which it shows progress and is cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** Cheap enough to call for every item. */
  report(progress: Progress): void;
  /** Await this in long loops: it lets waiting messages in, and throws once the job is cancelled. */
  breathe(): Promise<void>;
}

const BREATH_MS = 25;
const REPORT_MS = 100;

/** A timer would do, but browsers hold repeated ones back by 4 ms each, which is a seventh of the working time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

export function createJob(
  onProgress: (progress: Progress) => void = () => {},
  signal: AbortSignal = new AbortController().signal,
): Job {
  let lastBreath = performance.now();
  let lastReport = 0;
  let lastStage = '';
  let latest: Progress;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = () => {
    clearTimeout(timer);
    timer = undefined;
    lastReport = performance.now();
    lastStage = latest.stage;
    onProgress(latest);
  };
  return {
    signal,
    report(progress) {
      latest = progress;
      const isDue = performance.now() - lastReport >= REPORT_MS;
      if (isDue || progress.stage !== lastStage || progress.done === progress.total) show();
      // The last report of a burst must show too, as the next may be long in coming.
      else timer ??= setTimeout(show, REPORT_MS);
    },
    async breathe() {
      if (performance.now() - lastBreath > BREATH_MS) {
        await nextTask();
        lastBreath = performance.now();
      }
      signal.throwIfAborted();
    },
  };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
