import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { Files } from '../sandbox/protocol.ts';
import { type Attempt, serve } from '../sandbox/serve.ts';
import harness from './harness.ts?bundled';

const PAGE = 65_536;
/** QuickJS's own memory limit does not hold in this build. The size of its WebAssembly memory does. */
const MEMORY = { initial: (16 * 2 ** 20) / PAGE, maximum: (80 * 2 ** 20) / PAGE };
const STACK_PER_CALL = 300;
const MOST_STACK = 400_000;
/** QuickJS polls after every 10,000 jumps and calls. That ends loops that have no probes, as in a regular expression. */
const SPARE_POLLS = 200;
const STEPS_PER_POLL = 200;

/** Throws where a call overflows the host's stack, after which the instance is of no use. */
async function newInstance(wasmModule: WebAssembly.Module): Promise<Attempt> {
  const wasmMemory = new WebAssembly.Memory(MEMORY);
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
  const runtime = quickJs.newRuntime();
  const context = runtime.newContext();
  let [polls, mostPolls] = [0, SPARE_POLLS];
  let report: (line: string) => void;
  runtime.setInterruptHandler(() => ++polls > mostPolls);
  const reportLine = context.newFunction('report', (line) => {
    polls = 0;
    report(context.getString(line));
  });
  context.setProp(context.global, 'report', reportLine);
  context.unwrapResult(context.evalCode(harness));
  const answer = context.getProp(context.global, 'answer');
  const words = new Uint32Array(wasmMemory.buffer);
  const snapshot = words.slice(0, words.findLastIndex(Boolean) + 1);

  return async (request, onLine) => {
    [polls, mostPolls, report] = [0, SPARE_POLLS + request.budget.steps / STEPS_PER_POLL, onLine];
    // All of the interpreter's state is in its memory, so this undoes whatever earlier code did, and frees it.
    new Uint32Array(wasmMemory.buffer).set(snapshot);
    runtime.setMaxStackSize(Math.min(MOST_STACK, request.budget.depth * STACK_PER_CALL));
    const { error } = context.callFunction(answer, context.undefined, context.newString(JSON.stringify(request)));
    return error && ['exhausted', polls > mostPolls ? 'steps' : 'cells'];
  };
}

async function start(files: Files): Promise<Attempt> {
  const wasmModule = await WebAssembly.compile(files['quickjs.wasm']);
  let attempt = await newInstance(wasmModule);
  return (request, report) =>
    attempt(request, report).catch(async (error) => {
      attempt = await newInstance(wasmModule);
      return ['exhausted', error instanceof RangeError ? 'depth' : 'cells'];
    });
}

serve(start);
