import { z } from 'zod';
import { contentKey } from '../cache.ts';

/** Stored with each explanation, so a prompt whose words change needs a new name. */
export const PROMPT_NAMES = {
  standard: 'standard',
  boundaries: 'boundaries first',
  purpose: 'purpose first',
  own: 'own prompt',
} as const;

export type PromptId = keyof typeof PROMPT_NAMES;

export const MAX_OWN_PROMPT = 20_000;

/** How code is put to an LLM. */
export const recipeSchema = z.object({
  prompt: z.enum(Object.keys(PROMPT_NAMES) as PromptId[]).default('standard'),
  ownPrompt: z.string().max(MAX_OWN_PROMPT).default(''),
  hideName: z.boolean().default(false),
  keepComments: z.boolean().default(false),
});

export type Recipe = z.infer<typeof recipeSchema>;

/** Names a prompt together with what was done to the code. */
export function withTreatment(prompt: string, { hideName, keepComments }: Recipe): string {
  return [prompt, hideName && 'name hidden', keepComments && 'with comments'].filter(Boolean).join(', ');
}

export function recipeName(recipe: Recipe): string {
  const { prompt, ownPrompt } = recipe;
  const whichOwn = prompt === 'own' ? ` ${contentKey(ownPrompt.trim()).slice(0, 6)}` : '';
  return withTreatment(PROMPT_NAMES[prompt] + whichOwn, recipe);
}
