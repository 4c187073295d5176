import type { EmbeddingHost, Encoder, Network } from '../../core/embedding/host.ts';
import { runnerPool, type StartThread, wasmBackend, wasmHost } from '../../core/embedding/runner-pool.ts';
import { Fault } from '../../core/fault.ts';
import { modelFiles } from './model-source.ts';
import { modelChoices } from './model-store.ts';
import { gpuKind } from './runtimes.ts';

/** An idle worker is ended after this long, which frees its copy of the model. */
const IDLE_MS = 120_000;

function threadsOf(startWorker: () => Worker): StartThread {
  return (dismiss) => {
    const worker = startWorker();
    let idleTimer: ReturnType<typeof setTimeout> | undefined;
    worker.onerror = (event) => {
      event.preventDefault();
      dismiss(new Fault(event.message ?? "The model's runtime did not load.", 'Check the connection and try again.'));
    };
    return {
      endpoint: worker,
      terminate: () => worker.terminate(),
      setIdle(idle) {
        clearTimeout(idleTimer);
        if (idle) idleTimer = setTimeout(dismiss, IDLE_MS);
      },
    };
  };
}

const wasm = wasmHost(
  threadsOf(() => new Worker(new URL('./wasm-worker.ts', import.meta.url), { type: 'module' })),
  navigator.hardwareConcurrency,
);
const onGpu = runnerPool(threadsOf(() => new Worker(new URL('./gpu-worker.ts', import.meta.url), { type: 'module' })));

/** The GPU is left alone, until the page is loaded again, for each model that it failed on. */
const failedOnGpu = new Set<string>();

async function usesGpu(): Promise<boolean> {
  const { backend } = await modelChoices();
  if (backend === 'wasm') return false;
  const kind = await gpuKind();
  return kind === 'real' || (kind === 'software' && backend === 'webgpu');
}

const afterGpuFailure = (backend: string) => `${backend}, after the GPU failed`;

export async function currentBackend(model: string): Promise<string> {
  if (!(await usesGpu())) return wasmBackend(wasm.lanes);
  return failedOnGpu.has(model) ? afterGpuFailure(wasmBackend(wasm.lanes)) : 'WebGPU';
}

/** Where the GPU fails, WASM goes on in the same precision, so the vectors made so far stay good. */
function gpuEncoder(network: Network, fallback: Encoder): Encoder {
  return {
    backend: () => (failedOnGpu.has(network.name) ? afterGpuFailure(fallback.backend()) : 'WebGPU'),
    lanes: fallback.lanes,
    batchTokens: 2048,
    async encode(batch) {
      if (failedOnGpu.has(network.name)) return fallback.encode(batch);
      try {
        return await onGpu(1, (runner) => runner.encode(network, batch));
      } catch {
        failedOnGpu.add(network.name);
        return fallback.encode(batch);
      }
    },
  };
}

export const browserEmbedding: EmbeddingHost = {
  ...wasm,
  fastestPrecision: async () => ((await usesGpu()) ? 'float32' : 'int8'),
  modelFiles,
  async encoder(network, characters) {
    const onWasm = await wasm.encoder(network, characters);
    return network.precision === 'float32' && (await usesGpu()) ? gpuEncoder(network, onWasm) : onWasm;
  },
};
