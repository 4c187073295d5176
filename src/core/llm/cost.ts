import type { PlannedQuestion } from './plan.ts';

export interface Cost {
  readonly requests: number;
  /** Rough figures: each model has its own tokenizer, and reasoning comes on top. */
  readonly tokensIn: number;
  readonly tokensOut: number;
  /** The questions whose code keeps its comments, or its name, although they were to be taken out. */
  readonly withComments: number;
  readonly withName: number;
}

const tokensOf = (text: string) => 4 + Math.ceil(text.length / 3.6);

export function costOf(questions: readonly PlannedQuestion<unknown>[]): Cost {
  const cost = { requests: 0, tokensIn: 0, tokensOut: 0, withComments: 0, withName: 0 };
  for (const { messages, followUps = [], requests, answerTokens, hasComments, hasName } of questions) {
    // Each turn sends all earlier ones again.
    const turns = [messages.reduce((sum, { content }) => sum + tokensOf(content), 0)];
    for (const followUp of followUps) turns.unshift(turns[0] + answerTokens + tokensOf(followUp));
    for (const tokens of turns.slice(0, requests)) cost.tokensIn += tokens;
    cost.requests += requests;
    cost.tokensOut += requests * answerTokens;
    if (hasComments) cost.withComments++;
    if (hasName) cost.withName++;
  }
  return cost;
}
