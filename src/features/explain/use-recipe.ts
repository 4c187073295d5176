import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { OWN_PROMPT_START } from '../../core/llm/prompt.ts';
import { type Recipe, recipeSchema } from '../../core/llm/recipe.ts';
import { isJudging, type Scope } from '../../engine/explain/request.ts';
import { useStudy } from '../study/use-study.ts';

const useRecipes = create(persist<Record<string, Recipe | undefined>>(() => ({}), { name: 'clonescope-recipes' }));
// Else a change here would overwrite what another tab has stored.
addEventListener('storage', useRecipes.persist.rehydrate);

const FIRST_RECIPE = recipeSchema.parse({ ownPrompt: OWN_PROMPT_START });

/** The browser remembers it for each study and kind of run, so that a resumed run asks as it began. */
export function useRecipe(scope: Scope): [recipe: Recipe, change: (change: Partial<Recipe>) => void] {
  const name = `${useStudy().id}/${isJudging(scope) ? 'judging' : scope.kind === 'variants' ? 'variants' : 'main'}`;
  const recipe = useRecipes((recipes) => recipes[name]) ?? FIRST_RECIPE;
  return [recipe, (change) => useRecipes.setState({ [name]: { ...recipe, ...change } })];
}
