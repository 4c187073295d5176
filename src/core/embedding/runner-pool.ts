import { type Endpoint, type Remote, transfer, wrap } from 'comlink';
import type { EmbeddingHost, Encoder, Network } from './host.ts';
import type { Runner } from './runner.ts';

const MAX_THREADS = 8;

/** Each thread holds its own copy of the weights; together they stay near this. */
const WEIGHT_BYTES = 400e6;

/** About as much text as is embedded in the time that one more thread takes to start. */
const CHARACTERS_PER_THREAD = 5000;

/** A worker that exposes a `Runner`. */
interface Thread {
  readonly endpoint: Endpoint;
  setIdle(idle: boolean): void;
  terminate(): void;
}

/** `dismiss` ends the thread, and fails its calls with the error. */
export type StartThread = (dismiss: (error?: unknown) => void) => Thread;

interface Member {
  readonly thread: Thread;
  readonly runner: Remote<Runner>;
  /** The `reject` of each call that is under way. */
  readonly calls: Set<(error: unknown) => void>;
}

/** Starts threads as they are needed, and replaces those that were dismissed. */
export function runnerPool(start: StartThread) {
  const members: (Member | undefined)[] = [];

  function dismiss(member: Member, error: unknown): void {
    member.thread.terminate();
    if (members.includes(member)) members[members.indexOf(member)] = undefined;
    for (const reject of member.calls) reject(error);
  }

  function hire(): Member {
    const thread = start((error) => dismiss(member, error));
    const member: Member = { thread, runner: wrap(thread.endpoint), calls: new Set() };
    return member;
  }

  /** Runs the task on the least busy of the first `width` threads. */
  return <T>(width: number, task: (runner: Remote<Runner>) => Promise<T>): Promise<T> => {
    const loads = Array.from({ length: width }, (_, place) => members[place]?.calls.size ?? 0);
    const place = loads.indexOf(Math.min(...loads));
    const member = members[place] ?? hire();
    members[place] = member;
    member.thread.setIdle(false);
    return new Promise((resolve, reject) => {
      member.calls.add(reject);
      task(member.runner).then(
        (result) => {
          member.calls.delete(reject);
          member.thread.setIdle(member.calls.size === 0);
          resolve(result);
        },
        // A runtime that failed to start, or ran out of memory, stays broken.
        (error) => dismiss(member, error),
      );
    });
  };
}

export function wasmBackend(threads: number): string {
  return `WASM with ${threads} ${threads === 1 ? 'thread' : 'threads'}`;
}

/**
 * One single-threaded runtime for each core. Unlike the runtime's own threads, these need no cross-origin isolation
 * and never spin while they wait for each other.
 */
export function wasmHost(start: StartThread, cores: number) {
  const run = runnerPool(start);
  const threads = Math.min(cores, MAX_THREADS);
  return {
    async encoder(network: Network, characters: number): Promise<Encoder> {
      const weightBytes = network.graph.size * (network.precision === 'float32' ? 4 : 1);
      const lanes = Math.ceil(Math.min(threads, WEIGHT_BYTES / weightBytes, characters / CHARACTERS_PER_THREAD));
      return {
        backend: () => wasmBackend(lanes),
        lanes,
        batchTokens: 512,
        encode: (batch) => run(lanes, (runner) => runner.encode(network, batch)),
      };
    },
    lanes: threads,
    multiply: (rows, columns, dimensions) =>
      run(threads, (runner) =>
        runner.multiply(transfer(rows, [rows.buffer]), transfer(columns, [columns.buffer]), dimensions),
      ),
  } satisfies Partial<EmbeddingHost>;
}
