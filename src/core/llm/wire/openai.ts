import { z } from 'zod';
import { DEFAULT_MAX_TOKENS, type WireFormat } from './format.ts';

const parts = z.array(z.object({ type: z.string(), text: z.string().optional() }));

const completion = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.union([z.string(), parts]).nullish(), refusal: z.string().nullish() }).nullish(),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: z.number().nullish() }).nullish(),
});

// Ollama lists null while it has no model.
const modelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

/** Chat Completions, as OpenRouter, Ollama, LM Studio, llama.cpp and vLLM serve it. */
export const compatibleFormat: WireFormat = {
  headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),

  question: (messages, { model, temperature, maxTokens = DEFAULT_MAX_TOKENS }) => ({
    path: '/chat/completions',
    body: { model, messages, temperature, max_tokens: maxTokens },
  }),

  readAnswer(reply) {
    const { choices, usage } = completion.parse(reply);
    const { message, finish_reason: reason } = choices[0] ?? {};
    const content = message?.content ?? '';
    return {
      text: Array.isArray(content) ? content.map(({ type, text }) => (type === 'text' ? text : '')).join('') : content,
      refused: Boolean(message?.refusal) || reason === 'content_filter',
      cutOff: reason === 'length' || reason === 'error',
      tokensRead: usage?.prompt_tokens ?? undefined,
    };
  },

  modelsPath: () => '/models',
  readModels: (reply) => ({ models: (modelList.parse(reply).data ?? []).map(({ id }) => id) }),
};

/** OpenAI's own reasoning models refuse `max_tokens`. */
export const openAiFormat: WireFormat = {
  ...compatibleFormat,
  question: (messages, { model, temperature, maxTokens }) => ({
    path: '/chat/completions',
    body: { model, messages, temperature, max_completion_tokens: maxTokens },
  }),
};
