import { expose } from 'comlink';
import binary from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import * as runtime from 'onnxruntime-web/wasm';
import { createRunner } from '../../core/embedding/runner.ts';

runtime.env.wasm.wasmPaths = { wasm: binary };

expose(createRunner(runtime, 'wasm'));
