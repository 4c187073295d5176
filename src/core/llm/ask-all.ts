import type { Cache } from '../cache.ts';
import type { Job } from '../job.ts';
import { type Conversation, type Llm, LlmFault, type LlmFaultKind, type Message } from './llm.ts';
import { backoffMs, Throttle } from './throttle.ts';

export interface Question extends Conversation {
  /** What the last answer is cached by. */
  readonly key: string;
  /** Throws an `LlmFault` where the last answer is of no use. That one is not cached, so a retry asks anew. */
  check?(answer: string): void;
}

/** Each turn's answer is cached, so that a conversation resumes where it stopped. */
export function turnKeys({ key, followUps = [] }: Question): string[] {
  return [...followUps.map((_, turn) => `${key}-${turn}`), key];
}

/** `seconds` is how long the LLM took, where no part of the answer came from the cache. */
export type Outcome = { readonly text: string; readonly seconds?: number } | { readonly failure: string };

export interface Asking<Q> {
  readonly llm: Llm;
  readonly cache: Cache;
  /** Asks again where there is a cached answer, and replaces it. */
  readonly fresh?: boolean;
  /** Runs work while no one else who shares the cache, such as another tab, runs work of that name. */
  readonly exclusively?: <T>(name: string, work: () => Promise<T>) => Promise<T>;
  /** Called at most once for a question, after its answer is cached. */
  onOutcome(question: Q, outcome: Outcome): void;
}

interface Entry<Q> {
  readonly question: Q;
  turn: number;
  messages: readonly Message[];
  attempts: number;
  /** NaN once a turn was answered from the cache. */
  ms: number;
}

/** Gives the outcome after the last turn. Before that, it readies the entry for the next. */
function afterAnswer(entry: Entry<Question>, text: string, ms: number): Outcome | undefined {
  const followUp = entry.question.followUps?.[entry.turn++];
  entry.ms += ms;
  if (followUp === undefined) return Number.isNaN(entry.ms) ? { text } : { text, seconds: Math.round(entry.ms) / 1000 };
  entry.messages = [...entry.messages, { role: 'assistant', content: text }, { role: 'user', content: followUp }];
  entry.attempts = 0;
  return undefined;
}

/** For the faults that may pass. A request that timed out may still be billed, so it gets fewer. */
const ATTEMPTS: Partial<Record<LlmFaultKind, number>> = { unavailable: 4, unreachable: 4, timeout: 2 };
const LONGEST_BACKOFF_MS = 60_000;
/** This many questions failing in a row means that the fault is not theirs. */
const MAX_FAILURES_IN_A_ROW = 5;

class Run<Q extends Question> {
  /** The next one is last. */
  private readonly waiting: Entry<Q>[];
  private readonly throttle: Throttle;
  private underWay = 0;
  private settled = 0;
  private failuresInARow = 0;
  private wasReached = false;
  private stop?: { error: unknown };
  private wake = () => {};

  constructor(
    private readonly questions: readonly Q[],
    private readonly asking: Asking<Q>,
    private readonly job: Job,
  ) {
    this.waiting = questions
      .map((question) => ({ question, turn: 0, messages: question.messages, attempts: 0, ms: 0 }))
      .reverse();
    this.throttle = new Throttle(asking.llm);
  }

  async finish(): Promise<void> {
    const { job, throttle, waiting } = this;
    job.signal.addEventListener('abort', () => this.wake());
    while (this.underWay > 0 || (waiting.length > 0 && !this.stop)) {
      job.signal.throwIfAborted();
      const { pauseMs } = throttle;
      const room = this.stop || pauseMs > 0 ? 0 : throttle.roomBeside(this.underWay);
      for (const entry of waiting.splice(Math.max(0, waiting.length - room)).reverse()) void this.start(entry);
      const stage = `${pauseMs > 0 ? 'Waiting for the rate limit of' : 'Asking'} ${this.asking.llm.host}`;
      job.report({ stage, done: this.settled, total: this.questions.length });
      await this.nextEvent(pauseMs);
    }
    if (this.stop) throw this.stop.error;
  }

  private async nextEvent(withinMs: number): Promise<void> {
    const timer = withinMs > 0 ? setTimeout(() => this.wake(), withinMs) : undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    clearTimeout(timer);
  }

  /** A question keeps its place until its answer is stored, so that full storage stops the next from being paid for. */
  private async start(entry: Entry<Q>): Promise<void> {
    const { question } = entry;
    const { exclusively = (_, work) => work(), onOutcome } = this.asking;
    this.underWay++;
    try {
      const outcome = await exclusively(question.key, () => this.attempt(entry));
      if (outcome) {
        this.settled++;
        onOutcome(question, outcome);
      } else this.waiting.push(entry);
    } catch (error) {
      this.stop ??= { error };
    }
    this.underWay--;
    this.wake();
  }

  /** Resolves to nothing where the question is to be asked again, or has a further turn. */
  private async attempt(entry: Entry<Q>): Promise<Outcome | undefined> {
    const key = turnKeys(entry.question)[entry.turn];
    const { llm, cache, fresh } = this.asking;
    const [cached] = fresh ? [] : await cache.getMany<string>([key]);
    if (cached !== undefined) return afterAnswer(entry, cached, Number.NaN);
    if (this.stop || this.job.signal.aborted || this.throttle.pauseMs > 0) return undefined;
    const [sentAt, isAlone] = [performance.now(), this.underWay === 1];
    let text: string;
    try {
      text = await llm.ask(entry.messages);
      if (key === entry.question.key) entry.question.check?.(text);
    } catch (error) {
      if (error instanceof LlmFault) return this.afterFault(error, entry, sentAt);
      throw error;
    }
    const ms = performance.now() - sentAt;
    this.throttle.answered(sentAt, isAlone);
    this.wasReached = true;
    this.failuresInARow = 0;
    await cache.putMany([[key, text]]);
    return afterAnswer(entry, text, ms);
  }

  private async afterFault(fault: LlmFault, entry: Entry<Q>, sentAt: number): Promise<Outcome | undefined> {
    const { kind, retryAfterMs } = fault;
    if (kind === 'fatal' || (kind === 'unreachable' && !this.wasReached && entry.attempts > 0)) throw fault;
    this.wasReached ||= kind !== 'unreachable';
    if (kind === 'rate-limit') {
      if (this.throttle.rateLimited(sentAt, retryAfterMs)) return undefined;
      throw fault;
    }
    const attempts = ATTEMPTS[kind];
    if (attempts) {
      this.throttle.failed();
      if (++entry.attempts < attempts) {
        const waitMs = Math.max(retryAfterMs ?? 0, backoffMs(entry.attempts - 1) * (1 + Math.random() / 2));
        await new Promise((resolve) => setTimeout(resolve, Math.min(waitMs, LONGEST_BACKOFF_MS)));
        return undefined;
      }
    }
    this.failuresInARow = kind === 'unanswered' ? 0 : this.failuresInARow + 1;
    if (this.failuresInARow >= MAX_FAILURES_IN_A_ROW) this.stop ??= { error: fault };
    return { failure: fault.message };
  }
}

/**
 * Asks each question that the cache cannot answer, and caches each answer as it arrives. A fault that no question can
 * get past ends the run, once the requests under way are in. Cancelling ends it at once, but those requests are paid
 * for, so their answers are still cached and reported.
 */
export function askAll<Q extends Question>(questions: readonly Q[], asking: Asking<Q>, job: Job): Promise<void> {
  return new Run(questions, asking, job).finish();
}
