import { transfer } from 'comlink';
import type * as Runtime from 'onnxruntime-web';
import { Fault, messageOf } from '../fault.ts';
import { roundOnes } from './cosines.ts';
import { modelId } from './default-model.ts';
import type { Network, Precision, TokenBatch } from './host.ts';
import type { Pooling } from './model-files.ts';
import { modelOfNode, onnxNode } from './onnx.ts';
import { requantise } from './requantise.ts';

const ERRORS_ONLY = 3;

/** What each input that an encoder may have holds for a token. */
const INPUTS: Record<string, ((token: number, position: number) => number) | undefined> = {
  input_ids: (token) => token,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_token, position) => position,
};
const OUTPUTS = ['sentence_embedding', 'last_hidden_state', 'token_embeddings'];

/** `states` is rows by tokens by dimensions. A sum stands for the mean, since only the direction is kept. */
function pool(states: Float32Array, [rows, length, dimensions]: readonly number[], pooling: Pooling): Float32Array {
  const pooled = new Float32Array(rows * dimensions);
  for (let row = 0; row < rows; row++) {
    const vector = pooled.subarray(row * dimensions, (row + 1) * dimensions);
    const start = (row * length + (pooling === 'last' ? length - 1 : 0)) * dimensions;
    vector.set(states.subarray(start, start + dimensions));
    if (pooling !== 'mean' && pooling !== 'max') continue;
    for (let token = start + dimensions; token < start + length * dimensions; token += dimensions) {
      for (let at = 0; at < dimensions; at++) {
        vector[at] = pooling === 'mean' ? vector[at] + states[token + at] : Math.max(vector[at], states[token + at]);
      }
    }
  }
  return pooled;
}

async function readGraph(file: Blob, precision: Precision) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return requantise(bytes, precision);
  } catch (error) {
    throw new Error('its ONNX file is damaged, or is only a Git LFS pointer', { cause: error });
  }
}

export type Runner = ReturnType<typeof createRunner>;

/** Runs models on a worker's own ONNX Runtime, a call at a time. It keeps the last model loaded. */
export function createRunner(
  { env, InferenceSession, Tensor }: typeof Runtime,
  provider: 'wasm' | 'webgpu',
  onLoaded?: () => Promise<void>,
) {
  env.wasm.numThreads = 1;
  const options = { executionProviders: [provider], logSeverityLevel: ERRORS_ONLY } as const;
  let loaded: { key: string; session: Runtime.InferenceSession; batchable: boolean } | undefined;
  let product: Runtime.InferenceSession | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function load({ name, graph: file, precision }: Network) {
    const key = `${name} ${precision}`;
    if (loaded?.key === key) return loaded;
    await loaded?.session.release();
    loaded = undefined;
    const { graph, batchable } = await readGraph(file, precision);
    // The optimiser takes most of the loading time, and makes 8-bit layers no quicker.
    const graphOptimizationLevel = precision === 'int8' ? 'disabled' : 'all';
    loaded = { key, session: await InferenceSession.create(graph, { ...options, graphOptimizationLevel }), batchable };
    await onLoaded?.();
    return loaded;
  }

  async function run(session: Runtime.InferenceSession, { tokens, length }: TokenBatch, pooling: Pooling) {
    const feeds = session.inputNames.map((name) => {
      const valueFor = INPUTS[name];
      if (!valueFor) throw new Error(`it takes an input "${name}", which no text encoder has`);
      const values = BigInt64Array.from(tokens, (token, at) => BigInt(valueFor(token, at % length)));
      return [name, new Tensor('int64', values, [tokens.length / length, length])];
    });
    const wanted = OUTPUTS.find((name) => session.outputNames.includes(name));
    if (!wanted) throw new Error(`it gives ${session.outputNames[0]}, not embeddings`);
    const { data, dims } = (await session.run(Object.fromEntries(feeds), [wanted]))[wanted];
    const vectors = dims.length === 2 ? (data as Float32Array) : pool(data as Float32Array, dims, pooling);
    if (!vectors.every(Number.isFinite) || vectors.every((value) => value === 0)) throw new Error('it gave no numbers');
    return vectors;
  }

  async function encode(network: Network, { tokens, length }: TokenBatch): Promise<Float32Array> {
    const { session, batchable } = await load(network);
    if (batchable) return run(session, { tokens, length }, network.pooling);
    const vectors: number[] = [];
    for (let start = 0; start < tokens.length; start += length) {
      vectors.push(
        ...(await run(session, { tokens: tokens.subarray(start, start + length), length }, network.pooling)),
      );
    }
    return Float32Array.from(vectors);
  }

  return {
    encode: (network: Network, batch: TokenBatch) =>
      inTurn(() => encode(network, batch)).catch((error) => {
        const cause = `The model ${modelId(network.name)} could not be run: ${messageOf(error)}.`;
        throw new Fault(cause, 'Try again, or choose another embedding model.', { cause: error });
      }),

    multiply: (rows: Float32Array, columns: Float32Array, dimensions: number) =>
      inTurn(async () => {
        const gemm = onnxNode('Gemm', ['rows', 'columns'], 'products', { transB: 1 });
        product ??= await InferenceSession.create(modelOfNode(gemm), options);
        const matrix = (values: Float32Array) =>
          new Tensor('float32', values, [values.length / dimensions, dimensions]);
        const { products } = await product.run({ rows: matrix(rows), columns: matrix(columns) });
        const cosines = roundOnes(products.data as Float32Array);
        return transfer(cosines, [cosines.buffer]);
      }),
  };
}
