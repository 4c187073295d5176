import { expose } from 'comlink';
import * as runtime from 'onnxruntime-web/webgpu';
import { createRunner } from '../../core/embedding/runner.ts';
import { GPU_RUNTIME } from './runtimes.ts';

runtime.env.wasm.wasmPaths = GPU_RUNTIME;
runtime.env.webgpu.powerPreference = 'high-performance';

// On a lost or failing device a run hangs or gives stale numbers, and throws nothing. An uncaught error here
// ends this worker's calls instead.
async function watchDevice(): Promise<void> {
  const device = (await runtime.env.webgpu.device) as GPUDevice;
  device.addEventListener('uncapturederror', ({ error }) => reportError(new Error(error.message)));
  void device.lost.then(() => reportError(new Error('The GPU device was lost.')));
}

expose(createRunner(runtime, 'webgpu', watchDevice));
