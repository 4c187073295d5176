import { z } from 'zod';
import { Fault } from '../fault.ts';
import { type Answer, usableText, wasQuestionCut } from './answer.ts';
import { hostOf, identityOf, type LlmChoice } from './choice.ts';
import { faultOfRefusal, unreachableFault } from './http-faults.ts';
import { type Llm, LlmFault, type Message } from './llm.ts';
import { type Provider, providerAt } from './providers.ts';
import { anthropicFormat } from './wire/anthropic.ts';
import type { WireFormat } from './wire/format.ts';
import { geminiFormat } from './wire/gemini.ts';
import { compatibleFormat, openAiFormat } from './wire/openai.ts';

const FORMATS: Record<Provider['id'], WireFormat> = {
  openai: openAiFormat,
  anthropic: anthropicFormat,
  gemini: geminiFormat,
  openrouter: compatibleFormat,
};

const errorSchema = z.union([
  z.string().transform((message) => ({ message, code: undefined })),
  z.object({ message: z.string(), code: z.unknown().optional() }),
]);

/** OpenRouter reports an error that came up while generating in a reply of status 200, at the top or in the choice. */
const errorReply = z.union([
  z.object({ error: errorSchema }).transform(({ error }) => error),
  z.object({ choices: z.tuple([z.object({ error: errorSchema })]) }).transform(({ choices }) => choices[0].error),
  z.object({ message: z.string(), code: z.unknown().optional() }),
]);

const QUOTE_LIMIT = 300;
const PAGE_LIMIT = 20;
/** Shorter keys are the placeholders that local servers take, such as "x" or "none", and are also ordinary words. */
const SHORTEST_SECRET = 8;

const refusesCap = (error: unknown) =>
  error instanceof LlmFault &&
  ['unanswered', 'rejected'].includes(error.kind) &&
  /max_\w*tokens|output tokens|in the (completion|output)/.test(error.message);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An LLM behind an HTTP API. The key goes in a header to the chosen address, and is taken out of all that comes back. */
export class ServerLlm implements Llm {
  readonly host: string;
  readonly model: string;
  readonly identity: string;
  readonly timeoutMs: number;
  readonly maxConcurrency: number;
  readonly #key: string;
  private format: WireFormat;

  constructor(
    private readonly choice: LlmChoice,
    key: string,
    private readonly send: typeof fetch,
  ) {
    const provider = providerAt(choice.url);
    this.#key = key.trim();
    if (provider && !this.#key)
      throw new Fault(`${provider.name} needs a key, and none was given.`, 'Enter your API key.');
    // The error that fetch throws for a bad header would quote it.
    if (/[^ -~]/.test(this.#key)) {
      throw new Fault('The key holds a line break or another character that no key has.', 'Copy it again.');
    }
    this.format = provider ? FORMATS[provider.id] : compatibleFormat;
    this.host = hostOf(choice);
    this.model = choice.model;
    this.identity = identityOf(choice);
    this.timeoutMs = choice.timeoutSeconds * 1000;
    this.maxConcurrency = choice.maxConcurrency;
  }

  async ask(messages: readonly Message[]): Promise<string> {
    const answer = await this.answerTo(messages, this.format);
    if (!providerAt(this.choice.url) && wasQuestionCut(messages, answer)) {
      throw new LlmFault(
        'unanswered',
        `The code is too long for this model: ${this.host} read only ${answer.tokensRead} tokens of it.`,
        'Give the server a longer context (OLLAMA_CONTEXT_LENGTH for Ollama), and retry.',
      );
    }
    return this.withoutKey(usableText(answer));
  }

  async listModels(): Promise<string[]> {
    const found = new Set<string>();
    let page: string | undefined;
    for (let count = 0; count < PAGE_LIMIT; count++) {
      const { models, nextPage } = await this.request(this.format.modelsPath(page), this.format.readModels);
      for (const model of models) found.add(model);
      page = nextPage;
      if (!page) break;
    }
    return [...found].sort();
  }

  /**
   * vLLM refuses a cap that does not fit its context, and servers of OpenAI's reasoning models refuse `max_tokens`.
   * OpenAI's own format has neither, so it is tried then, and kept where it works.
   */
  private async answerTo(messages: readonly Message[], format: WireFormat): Promise<Answer> {
    const { path, body } = format.question(messages, this.choice);
    try {
      return await this.request(path, format.readAnswer, body);
    } catch (error) {
      if (format !== compatibleFormat || !refusesCap(error)) throw error;
      const answer = await this.answerTo(messages, openAiFormat);
      this.format = openAiFormat;
      return answer;
    }
  }

  private withoutKey(text: string): string {
    return this.#key.length < SHORTEST_SECRET ? text : text.replaceAll(this.#key, '[key]');
  }

  /** Providers also echo a key in part, as in sk-abc***xyz, so any word that holds one of its ends goes too. */
  private quoted(message: string): string {
    const key = this.#key;
    const holdsKey = (word: string) =>
      key.length >= SHORTEST_SECRET && (word.includes(key.slice(0, 6)) || word.includes(key.slice(-4)));
    const words = this.withoutKey(message).trim().split(/\s+/);
    const text = words.map((word) => (holdsKey(word) ? '[key]' : word)).join(' ');
    return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text.replace(/\.$/, '');
  }

  private async request<T>(path: string, read: (reply: unknown) => T, question?: object): Promise<T> {
    const { response, body } = await this.exchange(path, question);
    const reply = parseJson(body);
    const error = errorReply.safeParse(reply).data;
    if (!response.ok || error) {
      throw faultOfRefusal({
        host: this.host,
        status: response.ok ? (z.int().min(400).safeParse(error?.code).data ?? 502) : response.status,
        body,
        said: this.quoted(error?.message ?? (body.trimStart().startsWith('<') ? '' : body)),
        retryAfter: response.headers.get('retry-after'),
      });
    }
    try {
      return read(reply);
    } catch {
      throw new LlmFault(
        'rejected',
        `${this.host} sent a reply that is broken, or not from an LLM's API.`,
        'Check the address, which usually ends in /v1, and retry.',
      );
    }
  }

  private async exchange(path: string, question?: object): Promise<{ response: Response; body: string }> {
    const { send, choice, format } = this;
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      const response = await send(choice.url + path, {
        method: question ? 'POST' : 'GET',
        headers: { ...format.headers(this.#key), ...(question && { 'content-type': 'application/json' }) },
        body: JSON.stringify(question),
        // A redirect would carry the code, and a key in any header but Authorization, to another host.
        redirect: 'error',
        // Chromium holds a request back while the HTTP cache waits for another to the same address.
        cache: 'no-store',
        signal,
      });
      return { response, body: await response.text() };
    } catch (error) {
      if (error instanceof Fault) throw error;
      if (!signal.aborted) throw unreachableFault(choice.url);
      throw new LlmFault(
        'timeout',
        `${this.host} timed out, with no answer in ${choice.timeoutSeconds} s.`,
        'Retry, allow more time in the LLM settings, or choose a faster model.',
      );
    }
  }
}
