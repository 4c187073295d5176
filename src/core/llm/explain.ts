import type { Draft } from './plan.ts';
import { explainPrompt } from './prompt.ts';
import type { Recipe } from './recipe.ts';
import { type Source, sentCode } from './sent-code.ts';

const SENTENCE_TOKENS = 45;

export async function explanationDraft(source: Source, recipe: Recipe, run?: number): Promise<Draft> {
  const sent = await sentCode(source, recipe);
  if ('failure' in sent) return sent;
  return {
    ...explainPrompt(sent, recipe),
    run,
    answerTokens: SENTENCE_TOKENS,
    hasComments: sent.hasComments,
    hasName: sent.hasName,
  };
}
