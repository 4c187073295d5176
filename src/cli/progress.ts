import { createJob, type Job } from '../core/job.ts';

/** Shows progress on stderr: on one line in a terminal, and a line every few seconds in a log. */
export function terminalJob(): Job {
  const { stderr } = process;
  const pauseMs = stderr.isTTY ? 0 : 3000;
  let shownAt = performance.now();
  return createJob(({ stage, done, total }) => {
    if (performance.now() - shownAt < pauseMs) return;
    shownAt = performance.now();
    const line = total > 0 ? `${stage}: ${Math.floor((100 * done) / total)}%` : stage;
    stderr.write(stderr.isTTY ? `${CLEAR_LINE}${done === total ? '' : line}\r` : `${line}\n`);
  });
}

const CLEAR_LINE = '\x1b[2K';

export function tell(line: string): void {
  // File names and LLM answers may hold control characters, which a terminal would obey.
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${line.replace(/[^\P{Cc}\n]/gu, ' ')}\n`);
}
