import { transfer } from 'comlink';
import { type EmbeddingHost, type Encoder, type Network, wasmBackend } from '../../core/embedding/host.ts';
import { modelFiles } from './model-source.ts';
import { backendChoice } from './model-store.ts';
import { runnerPool } from './runner-pool.ts';
import { gpuKind } from './runtimes.ts';

const CORES = Math.min(navigator.hardwareConcurrency, 8);

/** Each WASM worker holds its own copy of the weights; together they stay under this. */
const WEIGHT_BYTES = 400e6;

/** About as much text as is embedded in the time that one more worker takes to start. */
const CHARACTERS_PER_WORKER = 5000;

const onWasm = runnerPool(() => new Worker(new URL('./wasm-worker.ts', import.meta.url), { type: 'module' }));
const onGpu = runnerPool(() => new Worker(new URL('./gpu-worker.ts', import.meta.url), { type: 'module' }));

/** Holds until the page is loaded again. */
let gpuFailed = false;

async function usesGpu(): Promise<boolean> {
  const choice = await backendChoice();
  if (gpuFailed || choice === 'wasm') return false;
  const kind = await gpuKind();
  return kind === 'real' || (kind === 'software' && choice === 'webgpu');
}

const wasmLabel = (threads: number) => wasmBackend(threads) + (gpuFailed ? ', after the GPU failed' : '');

export async function currentBackend(): Promise<string> {
  return (await usesGpu()) ? 'WebGPU' : wasmLabel(CORES);
}

function wasmEncoder(network: Network, characters: number): Encoder {
  const weightBytes = network.graph.size * (network.precision === 'float32' ? 4 : 1);
  const lanes = Math.ceil(Math.min(CORES, WEIGHT_BYTES / weightBytes, characters / CHARACTERS_PER_WORKER));
  return {
    backend: () => wasmLabel(lanes),
    lanes,
    batchTokens: 512,
    encode: (batch) => onWasm(lanes, (runner) => runner.encode(network, batch)),
  };
}

/** Where the GPU fails, WASM goes on in the same precision, so the vectors made so far stay good. */
function gpuEncoder(network: Network, fallback: Encoder): Encoder {
  return {
    backend: () => (gpuFailed ? fallback.backend() : 'WebGPU'),
    lanes: fallback.lanes,
    batchTokens: 2048,
    async encode(batch) {
      if (gpuFailed) return fallback.encode(batch);
      try {
        return await onGpu(1, (runner) => runner.encode(network, batch));
      } catch {
        gpuFailed = true;
        return fallback.encode(batch);
      }
    },
  };
}

export const browserEmbedding: EmbeddingHost = {
  fastestPrecision: async () => ((await usesGpu()) ? 'float32' : 'int8'),
  modelFiles,
  async encoder(network, characters) {
    const wasm = wasmEncoder(network, characters);
    return network.precision === 'float32' && (await usesGpu()) ? gpuEncoder(network, wasm) : wasm;
  },
  lanes: CORES,
  multiply: (rows, columns, dimensions) =>
    onWasm(CORES, (runner) =>
      runner.multiply(transfer(rows, [rows.buffer]), transfer(columns, [columns.buffer]), dimensions),
    ),
};
