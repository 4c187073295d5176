import { z } from 'zod';
import { DEFAULT_MAX_TOKENS, splitSystem, type WireFormat } from './format.ts';

const message = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
});

const modelList = z.object({
  data: z.array(z.object({ id: z.string() })),
  has_more: z.boolean().optional(),
  last_id: z.string().nullish(),
});

/** Anthropic's Messages API. */
export const anthropicFormat: WireFormat = {
  headers: (key) => ({
    'x-api-key': key,
    'anthropic-version': '2023-06-01',
    'anthropic-dangerous-direct-browser-access': 'true',
  }),

  question(messages, { model, temperature, maxTokens = DEFAULT_MAX_TOKENS }) {
    const { system, turns } = splitSystem(messages);
    return { path: '/messages', body: { model, system, messages: turns, temperature, max_tokens: maxTokens } };
  },

  readAnswer(reply) {
    const { content, stop_reason: reason } = message.parse(reply);
    return {
      text: content.map(({ type, text }) => (type === 'text' ? text : '')).join(''),
      refused: reason === 'refusal',
      cutOff: reason === 'max_tokens' || reason === 'model_context_window_exceeded',
    };
  },

  modelsPath: (page) => `/models?${new URLSearchParams({ limit: '1000', ...(page && { after_id: page }) })}`,

  readModels(reply) {
    const { data, has_more, last_id } = modelList.parse(reply);
    return { models: data.map(({ id }) => id), nextPage: (has_more && last_id) || undefined };
  },
};
