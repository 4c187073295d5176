import type { Files } from '../sandbox/protocol.ts';

const given: Record<string, ArrayBuffer> = {};

// With these in place as it loads, Pyodide takes this for a JavaScript shell: it reads through them and fetches nothing.
Object.assign(globalThis, { read() {}, load() {}, readbuffer: (path: string) => given[path.slice(1)] });

export function offerFiles(files: Files): void {
  Object.assign(given, files);
}
