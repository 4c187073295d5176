import { Fault } from '../fault.ts';

/** The smallest instruction-tuned code model that has ONNX weights and a permissive licence. */
export const SUGGESTED_MODEL = 'onnx-community/Qwen2.5-Coder-0.5B-Instruct';

/** By Transformers.js's names. Half precision is left out: not every GPU has it, and WASM could not take over. */
const GRAPHS = { q4: 'onnx/model_q4.onnx', q8: 'onnx/model_quantized.onnx', fp32: 'onnx/model.onnx' } as const;

export type Precision = keyof typeof GRAPHS;

const REQUIRED = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const OPTIONAL = ['generation_config.json', 'chat_template.jinja'];

/** WebGPU has kernels for 4-bit weights but not for 8-bit ones, which are the quicker on a CPU. */
export function precisionOf(paths: readonly string[], hasGpu: boolean): Precision | undefined {
  const order: Precision[] = hasGpu ? ['q4', 'q8', 'fp32'] : ['q8', 'q4', 'fp32'];
  return order.find((precision) => paths.includes(GRAPHS[precision]));
}

/** Of all that a model's folder holds, what this machine needs to run it. */
export function generatorFiles<File extends { path: string }>(
  name: string,
  files: readonly File[],
  hasGpu: boolean,
): File[] {
  const paths = files.map(({ path }) => path);
  const precision = precisionOf(paths, hasGpu);
  const missing = REQUIRED.find((path) => !paths.includes(path));
  if (!precision || missing) {
    throw new Fault(
      `${name} has no ${missing ?? `ONNX weights (${Object.values(GRAPHS).join(', ')})`}.`,
      'Choose a copy that was converted for Transformers.js, such as those by onnx-community.',
    );
  }
  // Large models keep their weights beside the graph, as model.onnx_data and so on.
  return files.filter(({ path }) => [...REQUIRED, ...OPTIONAL].includes(path) || path.startsWith(GRAPHS[precision]));
}
