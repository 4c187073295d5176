import type { Answer } from '../answer.ts';
import type { LlmChoice } from '../choice.ts';
import type { Message } from '../llm.ts';

/** One provider's way of putting things. Paths are relative to the base address; readers throw on an unknown shape. */
export interface WireFormat {
  headers(key: string): Record<string, string>;
  question(messages: readonly Message[], choice: LlmChoice): { path: string; body: object };
  readAnswer(reply: unknown): Answer;
  modelsPath(page?: string): string;
  readModels(reply: unknown): { models: string[]; nextPage?: string };
}

/** For servers that need a cap. It counts reasoning too, so it is far above the length of one sentence. */
export const DEFAULT_MAX_TOKENS = 4096;

export function splitSystem(messages: readonly Message[]): { system?: string; turns: Message[] } {
  return {
    system: messages.find(({ role }) => role === 'system')?.content,
    turns: messages.filter(({ role }) => role !== 'system'),
  };
}
