import { type Llm, LlmFault } from './llm.ts';
import type { Draft } from './plan.ts';
import { judgePrompt } from './prompt.ts';
import { readRating } from './rating.ts';
import type { Recipe } from './recipe.ts';
import { type Source, sentCode } from './sent-code.ts';

export const JUDGE_PROMPT_NAME = '0 to 10';

const QUOTE_LIMIT = 120;

export async function judgementDraft(one: Source, other: Source, recipe: Recipe): Promise<Draft> {
  const [a, b] = [await sentCode(one, recipe), await sentCode(other, recipe)];
  if ('failure' in a) return a;
  if ('failure' in b) return b;
  // An LLM's answer depends on which function comes first, and a pair's score must not.
  const conversation = a.code <= b.code ? judgePrompt(a, b) : judgePrompt(b, a);
  return {
    ...conversation,
    answerTokens: 2,
    hasComments: a.hasComments || b.hasComments,
    hasName: a.hasName || b.hasName,
  };
}

/** The same LLM, for which an answer with no clear rating is a failure. It is not cached, so a retry asks anew. */
export function asJudge(llm: Llm): Llm {
  return {
    ...llm,
    async ask(messages) {
      const text = await llm.ask(messages);
      if (readRating(text) !== undefined) return text;
      const quote = text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
      throw new LlmFault(
        'unanswered',
        `The answer “${quote}” has no clear number from 0 to 10.`,
        'Retry, or choose another model.',
      );
    },
  };
}
