// The whole program of the process in which a guest runs. The guest gets a context with no process, require or fetch.
import type { Context } from 'node:vm';

const vm: typeof import('node:vm') = process.getBuiltinModule('node:vm');

process.once('message', (script: string) => {
  const globals = { TextDecoder, TextEncoder, URL, performance };
  const context: Context = vm.createContext(globals, { codeGeneration: { strings: false } });
  vm.runInContext(script, context);
  const port = { postMessage: (message: string) => process.send?.(message), onmessage(_event: { data: unknown }) {} };
  context.onmessage({ ports: [port] });
  process.on('message', (data) => port.onmessage({ data }));
});
