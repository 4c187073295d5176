import gpuScript from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';

/** The `wasmPaths` of ONNX Runtime's build with WebGPU. Without them Transformers.js would ask a CDN. */
export const GPU_RUNTIME = { mjs: gpuScript, wasm: gpuBinary };

async function gpuAdapter(): Promise<GPUAdapter | null | undefined> {
  return navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
}

/** A software adapter gives right results, a hundred times more slowly than WASM. */
export async function gpuKind(): Promise<'real' | 'software' | 'none'> {
  const adapter = await gpuAdapter();
  if (!adapter) return 'none';
  return adapter.info.isFallbackAdapter ? 'software' : 'real';
}
