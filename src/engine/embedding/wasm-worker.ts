import { expose, transfer } from 'comlink';
import binary from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import * as runtime from 'onnxruntime-web/wasm';
import { createRunner, type Runner } from '../../core/embedding/runner.ts';

// One single-threaded worker for each core needs no cross-origin isolation, and no thread waits for another.
runtime.env.wasm.numThreads = 1;
runtime.env.wasm.wasmPaths = { wasm: binary };

const runner = createRunner(runtime, 'wasm');

expose({
  encode: runner.encode,
  async multiply(rows, columns, dimensions) {
    const products = await runner.multiply(rows, columns, dimensions);
    return transfer(products, [products.buffer]);
  },
} satisfies Runner);
