import { LlmFault } from './llm.ts';
import type { Draft } from './plan.ts';
import { judgePrompt } from './prompt.ts';
import { readRating } from './rating.ts';
import type { Recipe } from './recipe.ts';
import { type Source, sentCode } from './sent-code.ts';

export const JUDGE_PROMPT_NAME = '0 to 10';

const QUOTE_LIMIT = 120;

function check(answer: string): void {
  if (readRating(answer) !== undefined) return;
  const quote = answer.length > QUOTE_LIMIT ? `${answer.slice(0, QUOTE_LIMIT)}…` : answer;
  const cause = `The answer “${quote}” has no clear number from 0 to 10.`;
  throw new LlmFault('unanswered', cause, 'Retry, or choose another model.');
}

export async function judgementDraft(one: Source, other: Source, recipe: Recipe): Promise<Draft> {
  const [a, b] = [await sentCode(one, recipe), await sentCode(other, recipe)];
  if ('failure' in a) return a;
  if ('failure' in b) return b;
  // An LLM's answer depends on which function comes first, and a pair's score must not.
  const conversation = a.code <= b.code ? judgePrompt(a, b) : judgePrompt(b, a);
  return {
    ...conversation,
    answerTokens: 2,
    check,
    hasComments: a.hasComments || b.hasComments,
    hasName: a.hasName || b.hasName,
  };
}
