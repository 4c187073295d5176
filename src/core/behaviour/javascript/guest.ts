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

async function start(files: Files): Promise<Attempt> {
  const wasmModule = await WebAssembly.compile(files['quickjs.wasm']);
  return async (request, report) => {
    // An instance of its own for each request: nothing is shared, and nothing needs to be freed.
    const wasmMemory = new WebAssembly.Memory(MEMORY);
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
    const runtime = quickJs.newRuntime();
    let polls = 0;
    const isOverdue = () => polls > SPARE_POLLS + request.budget.steps / STEPS_PER_POLL;
    runtime.setMaxStackSize(Math.min(MOST_STACK, request.budget.depth * STACK_PER_CALL));
    runtime.setInterruptHandler(() => ++polls > 0 && isOverdue());
    const context = runtime.newContext();
    const reportLine = context.newFunction('report', (line) => {
      polls = 0;
      report(context.getString(line));
    });
    context.setProp(context.global, 'report', reportLine);
    context.setProp(context.global, 'request', context.newString(JSON.stringify(request)));
    try {
      if (!context.evalCode(harness).error) return undefined;
      return ['exhausted', isOverdue() ? 'steps' : 'cells'];
    } catch (error) {
      return ['exhausted', error instanceof RangeError ? 'depth' : 'cells'];
    }
  };
}

serve(start);
