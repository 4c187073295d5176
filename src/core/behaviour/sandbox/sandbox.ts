import { Fault, messageOf } from '../../fault.ts';
import type { Files, Request } from './protocol.ts';

export type GuestName = 'javascript' | 'python';

/** A thread or process that runs one guest's script, reaches nothing else, and can be ended at any moment. */
interface Enclosure {
  post(message: Files | string): void;
  close(): void;
}

/** What the browser and Node each supply. */
export interface Platform {
  read(file: URL): Promise<ArrayBuffer>;
  enclose(guest: GuestName, onMessage: (message: unknown) => void): Promise<Enclosure>;
}

// Each address is spelled out so that the bundler finds the file.
const GUESTS: Record<GuestName, { readonly name: string; readonly files: Record<string, URL> }> = {
  javascript: {
    name: 'JavaScript',
    files: {
      'quickjs.wasm': new URL(
        '../../../../node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
        import.meta.url,
      ),
    },
  },
  python: {
    name: 'Python',
    files: {
      'pyodide.asm.wasm': new URL('../../../../node_modules/pyodide/pyodide.asm.wasm', import.meta.url),
      'python_stdlib.zip': new URL('../../../../node_modules/pyodide/python_stdlib.zip', import.meta.url),
    },
  },
};

const START_SECONDS = 120;
/** More than one pair needs. A data set then gets a second guest, and both sides of a pair run at once. */
const REQUESTS_FOR_SECOND_LANE = 200;

interface Running {
  /** Resolves to undefined where the guest gave no answer in time, or died. */
  ask(message: Files | string, seconds: number): Promise<unknown>;
  close(): void;
}

/** A place for one running guest, which takes its requests one at a time. */
class Lane {
  running?: Running;
  queue: Promise<unknown> = Promise.resolve();
  waiting = 0;
}

/** Starts each guest on first use, and again after it had to be ended. */
export class Sandbox {
  private readonly lanes = { javascript: [new Lane(), new Lane()], python: [new Lane(), new Lane()] };
  private readonly requestCounts = { javascript: 0, python: 0 };

  /** Budgets end all but a long call into native code. `limitSeconds` is for that. */
  constructor(
    private readonly platform: Platform,
    private readonly limitSeconds = 15,
  ) {}

  /** The guest's answer, or undefined where it had to be ended. */
  run(guest: GuestName, request: Request): Promise<string | undefined> {
    const [first, second] = this.lanes[guest];
    const lane = second.running && second.waiting < first.waiting ? second : first;
    // The second starts on a request of its own, so that nothing waits for it, or fails with it.
    if (++this.requestCounts[guest] % REQUESTS_FOR_SECOND_LANE === 0 && !second.running && second.waiting === 0)
      this.runIn(second, guest, { ...request, inputs: [] }).catch(() => {});
    return this.runIn(lane, guest, request);
  }

  private runIn(lane: Lane, guest: GuestName, request: Request): Promise<string | undefined> {
    lane.waiting++;
    const answer = lane.queue.then(async () => {
      lane.running ??= await this.start(guest);
      const reply = await lane.running.ask(JSON.stringify(request), this.limitSeconds);
      if (typeof reply === 'string') return reply;
      lane.running.close();
      lane.running = undefined;
      return undefined;
    });
    lane.queue = Promise.allSettled([answer]);
    return answer.finally(() => lane.waiting--);
  }

  private async start(guest: GuestName): Promise<Running> {
    const { name, files } = GUESTS[guest];
    const failure = (reason: string) =>
      new Fault(
        `The ${name} runtime did not start (${reason}).`,
        'Check that this site can be reached, and try again.',
      );
    const read = async ([file, url]: [string, URL]) => [file, await this.platform.read(url)] as const;
    const bytes = await Promise.all(Object.entries(files).map(read)).catch((error) => {
      throw failure(messageOf(error));
    });
    let settle: (message: unknown) => void = () => {};
    const enclosure = await this.platform.enclose(guest, (message) => settle(message));
    const running: Running = {
      close: () => enclosure.close(),
      ask: (message, seconds) =>
        new Promise((resolve) => {
          const timer = setTimeout(resolve, seconds * 1000);
          settle = (reply) => {
            clearTimeout(timer);
            resolve(reply);
          };
          enclosure.post(message);
        }),
    };
    const reply = await running.ask(Object.fromEntries(bytes), START_SECONDS);
    if (reply !== '') {
      running.close();
      throw failure((reply as { failure: string } | undefined)?.failure ?? 'it gave no answer');
    }
    return running;
  }
}
