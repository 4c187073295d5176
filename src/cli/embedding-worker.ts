import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import * as runtime from 'onnxruntime-web';
import { createRunner } from '../core/embedding/runner.ts';

// This is the browser's WASM build. The native one rounds differently, which moves 8-bit scores by up to 0.02.
expose(createRunner(runtime, 'wasm'), nodeEndpoint(parentPort as MessagePort));
