import { z } from 'zod';

// What each provider takes and gives, after its API reference. A request that strays from it is refused, as there.

const turn = (...roles) => z.strictObject({ role: z.enum(roles), content: z.string().min(1) });
const temperature = z.number().optional();
const parts = z.array(z.strictObject({ text: z.string().min(1) })).min(1);

export const MODELS = ['mock-large', 'mock-small'];

const chatCompletions = (base, capField) => ({
  base,
  keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ''),
  path: /^\/chat\/completions$/,
  schema: z.strictObject({
    model: z.string(),
    messages: z.array(turn('system', 'user', 'assistant')),
    temperature,
    [capField]: z.int().optional(),
  }),
  read: ({ model, messages }) => ({ model, question: messages.at(-1).content }),
  models: () => ({ object: 'list', data: MODELS.map((id) => ({ id, object: 'model', owned_by: 'mock' })) }),
  answer: (text, ending) => ({
    object: 'chat.completion',
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: ending === 'refused' ? null : text,
          refusal: ending === 'refused' ? text : null,
        },
        finish_reason: ending === 'cut' ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: 300, completion_tokens: 20, total_tokens: 320 },
  }),
  error: (_status, message) => ({ error: { message, type: 'invalid_request_error', param: null, code: null } }),
  badKey: (key) => [
    401,
    {
      error: {
        message: `Incorrect API key provided: ${key.slice(0, 8)}*****${key.slice(-4)}.`,
        code: 'invalid_api_key',
      },
    },
  ],
});

export const MOCK_PROVIDERS = {
  compatible: {
    ...chatCompletions('/v1', 'max_tokens'),
    badKey: (key) => [401, { error: `Unauthorized: "${key}" is not a key` }],
  },

  openai: { ...chatCompletions('/v1', 'max_completion_tokens'), host: 'api.openai.com' },

  openrouter: {
    ...chatCompletions('/api/v1', 'max_tokens'),
    host: 'openrouter.ai',
    listsForAnyone: true,
    error: (code, message) => ({ error: { code, message } }),
    badKey: () => [401, { error: { code: 401, message: 'User not found.' } }],
  },

  anthropic: {
    host: 'api.anthropic.com',
    base: '/v1',
    keyOf: (headers) => headers['x-api-key'],
    lacks: (headers) =>
      ['anthropic-version', ...(headers.origin ? ['anthropic-dangerous-direct-browser-access'] : [])].find(
        (name) => !headers[name],
      ),
    path: /^\/messages$/,
    schema: z.strictObject({
      model: z.string(),
      max_tokens: z.int(),
      system: z.string().optional(),
      messages: z.array(turn('user', 'assistant')),
      temperature,
    }),
    read: ({ model, messages }) => ({ model, question: messages.at(-1).content }),
    models(query) {
      const id = MODELS[MODELS.indexOf(query.get('after_id')) + 1];
      return { data: [{ type: 'model', id }], has_more: id !== MODELS.at(-1), first_id: id, last_id: id };
    },
    answer: (text, ending) => ({
      type: 'message',
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: 'Let me read it.', signature: 'c2ln' },
        { type: 'text', text },
      ],
      stop_reason: { cut: 'max_tokens', refused: 'refusal' }[ending] ?? 'end_turn',
    }),
    error: (status, message) => ({
      type: 'error',
      error: { type: status === 404 ? 'not_found_error' : 'invalid_request_error', message },
    }),
    badKey: () => [401, { type: 'error', error: { type: 'authentication_error', message: 'invalid x-api-key' } }],
  },

  gemini: {
    host: 'generativelanguage.googleapis.com',
    base: '/v1beta',
    allowedHeaders: 'content-type, x-goog-api-key',
    keyOf: (headers) => headers['x-goog-api-key'],
    path: /^\/models\/([^/]+):generateContent$/,
    schema: z.strictObject({
      systemInstruction: z.strictObject({ parts }).optional(),
      contents: z.array(z.strictObject({ role: z.enum(['user', 'model']), parts })),
      generationConfig: z.strictObject({ temperature, maxOutputTokens: z.int().optional() }).optional(),
    }),
    read: ({ contents }, [, model]) => ({ model, question: contents.at(-1).parts[0].text }),
    models: (query) =>
      query.has('pageToken')
        ? { models: [{ name: `models/${MODELS[1]}`, supportedGenerationMethods: ['generateContent'] }] }
        : {
            models: [
              { name: `models/${MODELS[0]}`, supportedGenerationMethods: ['generateContent', 'countTokens'] },
              { name: 'models/mock-embedding', supportedGenerationMethods: ['embedContent'] },
            ],
            nextPageToken: 'a+b=',
          },
    answer: (text, ending) =>
      ending === 'refused'
        ? { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }
        : {
            candidates: [
              {
                content: { role: 'model', parts: [{ text: 'Let me read it.', thought: true }, { text }] },
                finishReason: ending === 'cut' ? 'MAX_TOKENS' : 'STOP',
              },
            ],
          },
    error: (code, message) => ({ error: { code, message, status: code === 404 ? 'NOT_FOUND' : 'INVALID_ARGUMENT' } }),
    badKey: () => [
      400,
      {
        error: {
          code: 400,
          message: 'API key not valid. Please pass a valid API key.',
          status: 'INVALID_ARGUMENT',
          details: [{ reason: 'API_KEY_INVALID' }],
        },
      },
    ],
  },
};
