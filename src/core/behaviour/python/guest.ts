import './shell.ts';
import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import lockFile from 'pyodide/pyodide-lock.json';
import type { Files } from '../sandbox/protocol.ts';
import { type Attempt, serve } from '../sandbox/serve.ts';
import { Alarm } from './alarm.ts';
import harness from './harness.py?raw';
import library from './library.py?raw';
import { sealable, Trespass } from './seal.ts';
import { offerFiles } from './shell.ts';
import wire from './wire.py?raw';

/** The parts of Emscripten's module that are used here. */
interface Runtime {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  UTF8ToString(address: number, length: number): string;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(address: number): void;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(address: number): number;
}

const HEAP_ROOM = 64 * 2 ** 20;
const SIGINT = 2;
const NO_SUCH_FILE = 44;
/** The harness writes its lines to this file number. */
const REPORT_FILE = 3;

async function start(files: Files): Promise<Attempt> {
  offerFiles(files);
  let runtime!: Runtime;
  let seal!: ReturnType<typeof sealable>;
  let growHeap!: (size: number) => boolean;
  const pyodide = await loadPyodide({
    indexURL: '/',
    lockFileContents: { ...lockFile, packages: {} } as never,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0' },
    async createPyodideModule(settings) {
      const module = await createPyodideModule({
        ...settings,
        instantiateWasm(imports: { env: Record<string, unknown> }, done: never) {
          imports.env.random_get = () => 0;
          growHeap = imports.env.emscripten_resize_heap as typeof growHeap;
          seal = sealable(imports.env);
          return settings.instantiateWasm?.(imports, done);
        },
      });
      runtime = module as unknown as Runtime;
      return module;
    },
  });
  for (const source of [wire, library, harness]) pyodide.runPython(source);

  let alarm = new Alarm();
  const signals = Object.defineProperty({}, 0, { get: () => (alarm.isDue(Date.now()) ? SIGINT : 0), set() {} });
  pyodide.setInterruptBuffer(signals as Uint8Array);
  const snapshot = runtime.HEAPU8.slice(0, runtime._sbrk(0));
  const stack = runtime.stackSave();
  growHeap(snapshot.length + HEAP_ROOM);

  let report: (line: string) => void;
  seal({
    emscripten_resize_heap: () => false,
    __syscall_openat(_folder, path) {
      // To quote a line in a syntax error, Python looks for a file named like "<string>".
      if (runtime.UTF8ToString(path, 1) === '<') return -NO_SUCH_FILE;
      throw new Trespass('files');
    },
    fd_write(file, vectors, _count, written) {
      if (file !== REPORT_FILE) throw new Trespass('files');
      const [address, length] = runtime.HEAPU32.subarray(vectors / 4);
      report(runtime.UTF8ToString(address, length));
      runtime.HEAPU32[written / 4] = length;
      return 0;
    },
  });

  return async (request, reportLine) => {
    report = (line) => {
      reportLine(line);
      alarm.startCall(request.budget.steps);
    };
    alarm = new Alarm();
    // All of the interpreter's state is in its memory, so this undoes whatever earlier code did.
    runtime.HEAPU8.set(snapshot);
    runtime.stackRestore(stack);
    try {
      runtime._PyRun_SimpleString(runtime.stringToNewUTF8(`answer(${JSON.stringify(JSON.stringify(request))})`));
      return undefined;
    } catch (error) {
      if (error instanceof Trespass) return ['unsupported', error.message];
      return error instanceof RangeError ? ['exhausted', 'depth'] : ['unsupported', 'a call that crashes Python'];
    }
  };
}

serve(start);
