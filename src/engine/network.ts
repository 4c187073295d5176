import { type Remote, wrap } from 'comlink';
import { Fault } from '../core/fault.ts';
import { GATE_NAME } from './gate/name.ts';
import type { Gate } from './gate/worker.ts';

const BODILESS_STATUSES = [204, 205, 304];

let started: { gate: Remote<Gate>; broken: AbortSignal } | undefined;
let nextId = 0;

function startGate() {
  const worker = new Worker(new URL('./gate/worker.ts', import.meta.url), {
    type: 'module',
    name: GATE_NAME,
  });
  const failure = new AbortController();
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    started = undefined;
    failure.abort(
      new Fault('The part of the app that sends requests did not load.', 'Check the connection and retry.'),
    );
  };
  return { gate: wrap<Gate>(worker), broken: failure.signal };
}

/** An error loses its class on the way out of a worker. */
function restored(error: Error): Error {
  return Object.setPrototypeOf(error, (error.name === 'Fault' ? Fault : TypeError).prototype);
}

/**
 * The one way out of this site, for pages and workers alike: `fetch` itself reaches no other host.
 * `purpose` is a few words for the user's log. It throws a Fault where the user has ruled the request out.
 */
export function outsideFetch(purpose: string): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { url, method, cache, redirect } = request;
    const bytes = await request.arrayBuffer();
    const body = bytes.byteLength > 0 ? bytes : undefined;

    started ??= startGate();
    const { gate, broken } = started;
    // The request's own signal stops following the caller's once the request is collected.
    const signal = AbortSignal.any([broken, init?.signal ?? request.signal]);
    signal.throwIfAborted();
    const id = nextId++;
    let interrupt: (reason: unknown) => void;
    const close = () => {
      signal.removeEventListener('abort', close);
      interrupt(signal.reason);
      void gate.close(id);
    };
    signal.addEventListener('abort', close);
    const answerTo = <T>(call: Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        interrupt = reject;
        call.then(resolve, (error) => {
          reject(restored(error));
          close();
        });
      });

    const headers = [...request.headers];
    const head = await answerTo(gate.send(id, purpose, { url, method, cache, redirect, headers, body }));
    const stream = new ReadableStream<Uint8Array>({
      async pull(controller) {
        signal.throwIfAborted();
        const chunk = await answerTo(gate.read(id));
        if (chunk) return controller.enqueue(chunk);
        controller.close();
        close();
      },
      cancel: close,
    });
    return new Response(BODILESS_STATUSES.includes(head.status) ? null : stream, head);
  };
}
