import { z } from 'zod';

/** The user's choice of LLM. It belongs to the browser, never to a study, and holds no key. */
export const llmChoiceSchema = z.object({
  /** Where the model runs. */
  place: z.enum(['server', 'browser']).default('server'),
  /** As `baseUrlOf` gives it; empty until one is chosen. */
  url: z.string().default(''),
  model: z.string().default(''),
  /** Sent only where the user sets it: reasoning models refuse it. */
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(16).max(200_000).optional(),
  timeoutSeconds: z.number().positive().max(3600).default(120),
  maxConcurrency: z.int().min(1).max(256).default(128),
});

export type LlmChoice = z.infer<typeof llmChoiceSchema>;

export function hostOf({ place, url }: LlmChoice): string {
  return place === 'browser' ? 'this browser' : new URL(url).host;
}

/** A model in the browser is named `id@revision`, of which a few characters tell revisions apart. */
export function modelLabel({ place, model }: LlmChoice): string {
  return place === 'browser' ? model.replace(/(@\w{7})\w+$/, '$1') : model;
}

/** Timeouts and caps decide whether there is an answer, but not what it says. */
export function identityOf({ place, url, model, temperature }: LlmChoice): string {
  return JSON.stringify(place === 'browser' ? [place, model] : [url, model, temperature]);
}
