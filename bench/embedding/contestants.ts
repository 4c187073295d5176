import { expose } from 'comlink';
import { DEFAULT_MODEL } from '../../src/core/embedding/default-model.ts';
import { modelOfNode, onnxNode } from '../../src/core/embedding/onnx.ts';
import { cosineScorer, embeddingDetector } from '../../src/core/embedding/vector-scorer.ts';
import { createJob } from '../../src/core/job.ts';
import { surveyAllPairs } from '../../src/core/pairs/all-pairs.ts';
import { seededRandom } from '../../src/core/random.ts';
import { browserEmbedding } from '../../src/engine/embedding/host.ts';
import { GPU_RUNTIME } from '../../src/engine/embedding/runtimes.ts';
import { servicesFor } from '../../src/engine/services.ts';
import { createStudy } from '../../src/storage/studies.ts';

const DIMENSIONS = 384;
const NO_CONTENT = { dataset: { unit: 'function', files: [], fragments: [] }, options: {}, report: {} };

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Unit vectors around a common direction and 300 topics, as embeddings lie. */
function clusteredVectors(count) {
  const random = seededRandom(1);
  const noise = () => Float32Array.from({ length: DIMENSIONS }, () => random() - 0.5);
  const [common, ...topics] = Array.from({ length: 301 }, noise);
  const values = new Float32Array(count * DIMENSIONS);
  for (let row = 0; row < count; row++) {
    const topic = topics[Math.floor(random() * topics.length)];
    const vector = noise().map((value, at) => value + topic[at] + common[at]);
    const length = Math.hypot(...vector);
    values.set(
      vector.map((value) => value / length),
      row * DIMENSIONS,
    );
  }
  return values;
}

let stockPipeline: unknown;

expose({
  async embed(texts) {
    const detector = embeddingDetector({ textOf: async ({ explanation }) => explanation });
    const subjects = texts.map((explanation) => ({ code: '', explanation }));
    // Vectors are stored only for a study that exists.
    const { id, settings } = await createStudy('Benchmark', NO_CONTENT, crypto.randomUUID());
    const context = { settings: settings.detectors, services: servicesFor(id) };
    return seconds(() => detector.prepare(subjects, context, createJob()));
  },

  /** `threads` is left to the library where it is not given. */
  async embedWithStock(texts, batchSize, threads) {
    const { env, pipeline } = await import('@huggingface/transformers');
    Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useWasmCache: false });
    env.localModelPath = new URL('../models/', location.href).pathname;
    Object.assign(env.backends.onnx.wasm, { wasmPaths: GPU_RUNTIME }, threads && { numThreads: threads });
    return seconds(async () => {
      stockPipeline ??= await pipeline('feature-extraction', DEFAULT_MODEL.id, { dtype: 'q8', device: 'wasm' });
      const sorted = texts.toSorted((a, b) => a.length - b.length);
      for (let start = 0; start < sorted.length; start += batchSize) {
        await stockPipeline(sorted.slice(start, start + batchSize), { pooling: 'mean', normalize: true });
      }
    });
  },

  async survey(count) {
    const vectors = { dimensions: DIMENSIONS, values: clusteredVectors(count) };
    const twins = Int32Array.from({ length: count }, (_, index) => index);
    const scorer = { ...cosineScorer(vectors, twins, browserEmbedding), abstention: () => undefined };
    return seconds(() => surveyAllPairs(scorer, count, createJob()));
  },

  async loopOverCosSim(count) {
    const { cos_sim } = await import('@huggingface/transformers');
    const values = clusteredVectors(count);
    const rows = Array.from({ length: count }, (_, row) => [
      ...values.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS),
    ]);
    return seconds(() => {
      let sum = 0;
      for (let a = 0; a < count; a++) for (let b = 0; b < a; b++) sum += cos_sim(rows[a], rows[b]);
      return sum;
    });
  },

  async bareProduct(count) {
    const { env, InferenceSession, Tensor } = await import('onnxruntime-web/webgpu');
    Object.assign(env.wasm, { wasmPaths: GPU_RUNTIME, numThreads: navigator.hardwareConcurrency });
    const session = await InferenceSession.create(modelOfNode(onnxNode('Gemm', ['a', 'b'], 'c', { transB: 1 })));
    const values = clusteredVectors(count);
    const rows = (from, to) =>
      new Tensor('float32', values.subarray(from * DIMENSIONS, to * DIMENSIONS), [to - from, DIMENSIONS]);
    return seconds(async () => {
      for (let top = 0; top < count; top += 500) await session.run({ a: rows(top, top + 500), b: rows(0, top + 500) });
    });
  },
});
