import { z } from 'zod';
import { type LlmChoice, modelLabel } from './choice.ts';
import { type Recipe, recipeName, recipeSchema } from './recipe.ts';

export const MAX_RUNS = 20;

/** A further set of explanations that a study keeps beside its main one: one prompt, one LLM, one run. */
export const variantSchema = z.object({
  name: z.string().min(1).max(300),
  recipe: recipeSchema,
  writer: z.string(),
  /** Counted from 1. Later runs ask the same questions again, which shows how far an LLM's answers vary. */
  run: z.int().min(1).max(MAX_RUNS),
});

export type Variant = z.infer<typeof variantSchema>;

export function writerOf(choice: LlmChoice): string {
  const hasTemperature = choice.place === 'server' && choice.temperature !== undefined;
  return modelLabel(choice).slice(0, 150) + (hasTemperature ? ` at temperature ${choice.temperature}` : '');
}

export function variantsOf(recipe: Recipe, choice: LlmChoice, runs: number): Variant[] {
  const writer = writerOf(choice);
  const series = `${recipeName(recipe)}, ${writer}`;
  const kept = recipe.prompt === 'own' ? recipe : { ...recipe, ownPrompt: '' };
  return Array.from({ length: runs }, (_, earlier) => ({
    name: earlier === 0 ? series : `${series}, run ${earlier + 1}`,
    recipe: kept,
    writer,
    run: earlier + 1,
  }));
}
