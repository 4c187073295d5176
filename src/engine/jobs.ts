import { createJob, type Job, type Progress } from '../core/job.ts';

export interface RunningJob {
  readonly id: number;
  readonly title: string;
  readonly progress?: Progress;
  readonly secondsLeft?: number;
}

const running = new Map<number, { shown: RunningJob; controller: AbortController }>();
let nextId = 1;
let watcher: (jobs: RunningJob[]) => void = () => {};

function publish(): void {
  watcher(Array.from(running.values(), ({ shown }) => shown));
}

/** Estimates from the pace since the stage began, once there is a second of it to go by. */
function timeLeftMeter(): (progress: Progress) => number | undefined {
  let start = { stage: '', done: 0, time: 0 };
  return ({ stage, done, total }) => {
    const time = performance.now();
    if (stage !== start.stage) start = { stage, done, time };
    const seconds = (time - start.time) / 1000;
    return seconds > 1 && done > start.done && total > 0 ? (seconds * (total - done)) / (done - start.done) : undefined;
  };
}

/** Runs work that the page shows with progress, time left and Cancel. `signal` cancels it from inside the engine. */
export async function asJob<T>(title: string, work: (job: Job) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const id = nextId++;
  const entry = { shown: { id, title } as RunningJob, controller: new AbortController() };
  const timeLeft = timeLeftMeter();
  const job = createJob(
    (progress) => {
      entry.shown = { id, title, progress, secondsLeft: timeLeft(progress) };
      publish();
    },
    signal ? AbortSignal.any([signal, entry.controller.signal]) : entry.controller.signal,
  );
  running.set(id, entry);
  publish();
  try {
    return await work(job);
  } finally {
    running.delete(id);
    publish();
  }
}

export const jobsApi = {
  async watch(listener: (jobs: RunningJob[]) => void): Promise<void> {
    watcher = listener;
  },
  async cancel(id: number): Promise<void> {
    running.get(id)?.controller.abort();
  },
};
