import { Fault } from '../fault.ts';

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

/** A question, and the further ones that follow it, each with all earlier answers in context. */
export interface Conversation {
  readonly messages: readonly Message[];
  readonly followUps?: readonly string[];
}

/** A model that can be asked, wherever it runs. */
export interface Llm {
  readonly host: string;
  readonly model: string;
  /** Everything but the messages that decides an answer. Answers are cached by it, so it holds no key. */
  readonly identity: string;
  readonly timeoutMs: number;
  readonly maxConcurrency: number;
  /** One attempt. Resolves to a whole, usable answer, or throws an `LlmFault`. */
  ask(messages: readonly Message[]): Promise<string>;
}

/** What a fault says about asking again. */
export type LlmFaultKind =
  /** No question will do better: a wrong key, no quota, an unknown model. */
  | 'fatal'
  | 'rate-limit'
  /** The server failed, which may pass. */
  | 'unavailable'
  | 'timeout'
  /** No reply was let through. Before any answer that is a wrong set-up; after one, it may pass. */
  | 'unreachable'
  /** The server would not take the request, and may take no other. */
  | 'rejected'
  /** The model works, but not on this question: too long, refused, or an empty or cut-off answer. */
  | 'unanswered';

export class LlmFault extends Fault {
  constructor(
    readonly kind: LlmFaultKind,
    cause: string,
    remedy: string,
    /** How long the server asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super(cause, remedy);
  }
}
