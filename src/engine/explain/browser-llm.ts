import { type Remote, wrap } from 'comlink';
import type { ModelFiles } from '../../core/embedding/download.ts';
import { Fault, messageOf } from '../../core/fault.ts';
import { type Answer, usableText } from '../../core/llm/answer.ts';
import { precisionOf } from '../../core/llm/browser-models.ts';
import { hostOf, identityOf, type LlmChoice } from '../../core/llm/choice.ts';
import { type Llm, LlmFault, type Message } from '../../core/llm/llm.ts';
import { storedModel } from '../embedding/model-store.ts';
import { gpuKind } from '../embedding/runtimes.ts';
import type { Generator } from './generator-worker.ts';

/** The model scores every word of its vocabulary at each token read: for Qwen, 0.6 MB a token of WASM's 4 GB. */
const MAX_QUESTION_TOKENS = 1536;
/** An idle worker is ended after this long, which frees the model's memory. */
const IDLE_MS = 120_000;
/** On a lost GPU device a run may hang, and throw nothing. */
const GPU_PATIENCE_MS = 180_000;

interface Loaded {
  readonly name: string;
  readonly worker: Worker;
  readonly generator: Remote<Generator>;
}

let loaded: Loaded | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let turn: Promise<unknown> = Promise.resolve();
let gpuHasFailed = false;

function unload(): void {
  loaded?.worker.terminate();
  loaded = undefined;
}

/** Resolves to nothing where the question is too long. */
async function answerOn(device: 'webgpu' | 'wasm', name: string, files: ModelFiles, messages: readonly Message[]) {
  const isLoaded = loaded?.name === name;
  if (!isLoaded) unload();
  if (!loaded) {
    const worker = new Worker(new URL('./generator-worker.ts', import.meta.url), { type: 'module' });
    loaded = { name, worker, generator: wrap<Generator>(worker) };
  }
  const { worker, generator } = loaded;
  const { promise, resolve, reject } = Promise.withResolvers<Answer | undefined>();
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Error(event.message ?? 'its runtime did not load'));
  };
  const watchdog = device === 'webgpu' ? setTimeout(reject, GPU_PATIENCE_MS) : undefined;
  const work = async () => {
    if (!isLoaded) await generator.load(files, precisionOf(Object.keys(files), true) ?? 'fp32', device);
    return (await generator.countTokens(messages)) > MAX_QUESTION_TOKENS ? undefined : generator.answer(messages);
  };
  work().then(resolve, reject);
  return promise.finally(() => clearTimeout(watchdog));
}

async function answerAnywhere(name: string, files: ModelFiles, messages: readonly Message[]): Promise<Answer> {
  const useGpu = !gpuHasFailed && precisionOf(Object.keys(files), true) !== 'q8' && (await gpuKind()) === 'real';
  let answer: Answer | undefined;
  try {
    answer = await answerOn(useGpu ? 'webgpu' : 'wasm', name, files, messages);
  } catch (error) {
    unload();
    if (!useGpu) {
      throw new Fault(
        `The model did not run in this browser (${messageOf(error)}).`,
        'Close other tabs to free memory, or choose a smaller chat model.',
      );
    }
    gpuHasFailed = true;
    return answerAnywhere(name, files, messages);
  }
  if (answer) return answer;
  throw new LlmFault(
    'unanswered',
    `The code is too long for a model in the browser, which reads ${MAX_QUESTION_TOKENS} tokens.`,
    'Use a server such as Ollama, or write the explanation yourself.',
  );
}

/** One question at a time, whoever asks: there is one copy of the model. */
export function generate(name: string, files: ModelFiles, messages: readonly Message[]): Promise<Answer> {
  const work = async () => {
    clearTimeout(idleTimer);
    try {
      return await answerAnywhere(name, files, messages);
    } finally {
      idleTimer = setTimeout(unload, IDLE_MS);
    }
  };
  const answer = turn.then(work, work);
  turn = answer;
  return answer;
}

/** Runs a model that is stored in this browser. It makes no request. */
export async function browserLlm(choice: LlmChoice): Promise<Llm> {
  const { model } = choice;
  const stored = await storedModel(model);
  if (!stored)
    throw new Fault('The chosen model is no longer in this browser.', 'Download it again, or choose another LLM.');
  return {
    host: hostOf(choice),
    model,
    identity: identityOf(choice),
    timeoutMs: Number.POSITIVE_INFINITY,
    maxConcurrency: 1,
    ask: async (messages) => usableText(await generate(model, stored.files, messages)),
  };
}
