import { z } from 'zod';
import { splitSystem, type WireFormat } from './format.ts';

const part = z.object({ text: z.string().optional(), thought: z.boolean().optional() });

const generated = z.object({
  candidates: z
    .array(
      z.object({
        content: z.object({ parts: z.array(part).optional() }).optional(),
        finishReason: z.string().optional(),
      }),
    )
    .optional(),
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
});

const modelList = z.object({
  models: z.array(z.object({ name: z.string(), supportedGenerationMethods: z.array(z.string()).default([]) })),
  nextPageToken: z.string().optional(),
});

const bareName = (model: string) => model.replace(/^models\//, '');

/** The Gemini API's generateContent. It also takes the key in the URL, where it would end up in logs. */
export const geminiFormat: WireFormat = {
  headers: (key) => ({ 'x-goog-api-key': key }),

  question(messages, { model, temperature, maxTokens }) {
    const { system, turns } = splitSystem(messages);
    return {
      path: `/models/${encodeURIComponent(bareName(model))}:generateContent`,
      body: {
        systemInstruction: system && { parts: [{ text: system }] },
        contents: turns.map(({ role, content }) => ({
          role: role === 'user' ? role : 'model',
          parts: [{ text: content }],
        })),
        generationConfig: { temperature, maxOutputTokens: maxTokens },
      },
    };
  },

  readAnswer(reply) {
    const { candidates, promptFeedback } = generated.parse(reply);
    const { content, finishReason = 'STOP' } = candidates?.[0] ?? {};
    return {
      text: (content?.parts ?? []).map(({ text, thought }) => (thought ? '' : text)).join(''),
      // Every other reason to finish names a filter: SAFETY, RECITATION, BLOCKLIST and more.
      refused: promptFeedback?.blockReason !== undefined || !['STOP', 'MAX_TOKENS'].includes(finishReason),
      cutOff: finishReason === 'MAX_TOKENS',
    };
  },

  modelsPath: (page) => `/models?${new URLSearchParams({ pageSize: '1000', ...(page && { pageToken: page }) })}`,

  readModels(reply) {
    const { models, nextPageToken } = modelList.parse(reply);
    const writers = models.filter((model) => model.supportedGenerationMethods.includes('generateContent'));
    return { models: writers.map(({ name }) => bareName(name)), nextPage: nextPageToken || undefined };
  },
};
