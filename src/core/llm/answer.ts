import { LlmFault, type Message } from './llm.ts';

/** What a model said, before it is judged. */
export interface Answer {
  readonly text: string;
  readonly refused?: boolean;
  readonly cutOff?: boolean;
  /** How many tokens of the question the model was given, where the server says. */
  readonly tokensRead?: number;
}

// Some chat templates put the opening tag in the question, so that the answer has only the closing one, ending a line.
const REASONING = /^\s*<(think|thinking)>[\s\S]*?(<\/\1>|$)|^[\s\S]*?<\/think>\s*\n/;
const APOLOGY = /^(I(['’]m| am) (sorry|unable|not able)|I (can['’]t|cannot|won['’]t|apologi[sz]e)|Sorry)\b/i;

/** The answer on one line and without the model's reasoning, or the reason that it cannot be used. */
export function usableText({ text, refused, cutOff }: Answer): string {
  const said = text.replace(REASONING, '').replace(/\s+/g, ' ').trim();
  if (refused || APOLOGY.test(said)) {
    throw new LlmFault(
      'unanswered',
      'The model refused to answer.',
      'Retry with another model, or write the answer yourself.',
    );
  }
  if (cutOff) {
    throw new LlmFault(
      'unanswered',
      'The answer was cut off before its end.',
      'Allow longer answers in the LLM settings (reasoning counts too) or choose another model, and retry.',
    );
  }
  if (!/[\p{L}\p{N}]/u.test(said)) {
    throw new LlmFault('unanswered', 'The model gave an empty answer.', 'Retry, or choose another model.');
  }
  return said;
}

/**
 * Ollama drops what does not fit its context and answers all the same. The only sign is the count of tokens read:
 * a context's size, half of that and 2 or 3 (in later versions), or far too few for the text.
 */
export function wasQuestionCut(messages: readonly Message[], { tokensRead = 0 }: Answer): boolean {
  const visible = messages.reduce((sum, { content }) => sum + content.replace(/\s/g, '').length, 0);
  return (
    (tokensRead > 1024 && [0, 2, 3].includes(tokensRead % 1024)) || (tokensRead >= 500 && visible > 8 * tokensRead)
  );
}
