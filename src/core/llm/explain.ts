import { LlmFault } from './llm.ts';
import type { Draft } from './plan.ts';
import { EXAMPLE_ANSWER, explainPrompt } from './prompt.ts';
import type { Recipe } from './recipe.ts';
import { type Source, sentCode } from './sent-code.ts';

const SENTENCE_TOKENS = 45;

export async function explanationDraft(source: Source, recipe: Recipe, run?: number): Promise<Draft> {
  const sent = await sentCode(source, recipe);
  if ('failure' in sent) return sent;
  // Small models may parrot the example, which would make unrelated functions score 1.
  const check = (answer: string) => {
    if (!answer.includes(EXAMPLE_ANSWER.slice(0, -1)) || sent.code.includes('readings')) return;
    throw new LlmFault('unanswered', "The model repeated the prompt's example.", 'Retry, or choose a larger model.');
  };
  return {
    check,
    ...explainPrompt(sent, recipe),
    run,
    answerTokens: SENTENCE_TOKENS,
    hasComments: sent.hasComments,
    hasName: sent.hasName,
  };
}
