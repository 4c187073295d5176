import { type Remote, wrap } from 'comlink';
import type { Runner } from '../../core/embedding/runner.ts';
import { Fault } from '../../core/fault.ts';

const IDLE_MS = 120_000;

interface Member {
  readonly worker: Worker;
  readonly runner: Remote<Runner>;
  /** The `reject` of each call that is under way. */
  readonly calls: Set<(error: unknown) => void>;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Starts workers as they are needed. One that fails or stands idle is ended, which frees its model. */
export function runnerPool(start: () => Worker) {
  const members: (Member | undefined)[] = [];

  function dismiss(member: Member, error?: unknown): void {
    member.worker.terminate();
    if (members.includes(member)) members[members.indexOf(member)] = undefined;
    for (const reject of member.calls) reject(error);
  }

  function hire(): Member {
    const worker = start();
    const member: Member = { worker, runner: wrap(worker), calls: new Set() };
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message ?? "The model runtime's script did not load.";
      dismiss(member, new Fault(cause, 'Check the connection and try again.'));
    };
    return member;
  }

  /** Runs the task on the least busy of the first `width` workers. */
  return <T>(width: number, task: (runner: Remote<Runner>) => Promise<T>): Promise<T> => {
    const loads = Array.from({ length: width }, (_, place) => members[place]?.calls.size ?? 0);
    const place = loads.indexOf(Math.min(...loads));
    const member = members[place] ?? hire();
    members[place] = member;
    clearTimeout(member.idleTimer);
    return new Promise((resolve, reject) => {
      member.calls.add(reject);
      task(member.runner).then(
        (result) => {
          member.calls.delete(reject);
          if (member.calls.size === 0) member.idleTimer = setTimeout(dismiss, IDLE_MS, member);
          resolve(result);
        },
        // A runtime that failed to start, or ran out of memory, stays broken.
        (error) => dismiss(member, error),
      );
    });
  };
}
