import {
  AutoModelForCausalLM,
  AutoTokenizer,
  DynamicCache,
  env,
  type PreTrainedModel,
  type PreTrainedTokenizer,
  Tensor,
} from '@huggingface/transformers';
import { expose } from 'comlink';
import type { ModelFiles } from '../../core/embedding/download.ts';
import type { Answer } from '../../core/llm/answer.ts';
import type { Precision } from '../../core/llm/browser-models.ts';
import type { Message } from '../../core/llm/llm.ts';
import { GPU_RUNTIME } from '../embedding/runtimes.ts';

const FOLDER = 'model';
const MAX_ANSWER_TOKENS = 160;

// Transformers.js reads the model from memory alone: it gets no network and no cache of its own.
Object.assign(env, {
  allowRemoteModels: false,
  allowLocalModels: true,
  localModelPath: '/',
  useBrowserCache: false,
  useWasmCache: false,
});
Object.assign(env.backends.onnx.wasm ?? {}, {
  wasmPaths: GPU_RUNTIME,
  numThreads: crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 8) : 1,
});

let model: PreTrainedModel;
let tokenizer: PreTrainedTokenizer;
let template: string | undefined;
let isOnGpu = false;
let opening: { key: string; state: DynamicCache } | undefined;

function tokensOf(messages: readonly Message[], isWhole: boolean): number[] {
  const options = { chat_template: template, add_generation_prompt: isWhole, tokenize: false };
  const text = tokenizer.apply_chat_template([...messages], options) as string;
  return tokenizer.encode(text, { add_special_tokens: false });
}

function inputsOf(tokens: readonly number[]) {
  const row = (values: BigInt64Array) => new Tensor('int64', values, [1, tokens.length]);
  return {
    input_ids: row(BigInt64Array.from(tokens, BigInt)),
    attention_mask: row(new BigInt64Array(tokens.length).fill(1n)),
  };
}

/**
 * The instructions and the example are most of each question and the same in all, so they are read once.
 * Not on a GPU, where reading is quick and generating frees the state that it was given.
 */
async function stateAfterOpening(messages: readonly Message[], tokens: readonly number[]) {
  if (isOnGpu || messages.length < 2) return {};
  const shared = tokensOf(messages.slice(0, -1), false);
  if (shared.some((token, index) => token !== tokens[index])) return {};
  const key = shared.join();
  if (opening?.key !== key) {
    const output = await model.generate({ ...inputsOf(shared), max_new_tokens: 1, return_dict_in_generate: true });
    opening = { key, state: (output as { past_key_values: DynamicCache }).past_key_values };
  }
  return { past_key_values: new DynamicCache({ ...opening.state } as Record<string, Tensor>) };
}

const generator = {
  async load(files: ModelFiles, dtype: Precision, device: 'webgpu' | 'wasm'): Promise<void> {
    env.fetch = async (url) => {
      const file = files[String(url).replace(`/${FOLDER}/`, '')];
      return file
        ? new Response(file, { headers: { 'content-length': `${file.size}` } })
        : new Response(null, { status: 404 });
    };
    isOnGpu = device === 'webgpu';
    template = await files['chat_template.jinja']?.text();
    tokenizer = await AutoTokenizer.from_pretrained(FOLDER);
    model = await AutoModelForCausalLM.from_pretrained(FOLDER, { dtype, device });
  },

  async countTokens(messages: readonly Message[]): Promise<number> {
    return tokensOf(messages, true).length;
  },

  /** Takes the likeliest token each time, so that a question always gets the same answer. */
  async answer(messages: readonly Message[]): Promise<Answer> {
    const tokens = tokensOf(messages, true);
    const output = await model.generate({
      ...inputsOf(tokens),
      ...(await stateAfterOpening(messages, tokens)),
      do_sample: false,
      max_new_tokens: MAX_ANSWER_TOKENS,
    });
    const written = (output as Tensor).tolist()[0].slice(tokens.length);
    return {
      text: tokenizer.decode(written, { skip_special_tokens: true }),
      cutOff: written.length >= MAX_ANSWER_TOKENS,
    };
  },
};

export type Generator = typeof generator;

expose(generator);
