import type { Llm } from './llm.ts';

const FIRST_BACKOFF_MS = 500;
/** Together these pauses outlast a limit per minute. */
const MAX_PAUSES = 7;
const LONGEST_PAUSE_MS = 180_000;

export const backoffMs = (earlierTries: number): number => FIRST_BACKOFF_MS * 2 ** earlierTries;

/**
 * Decides how many requests may be under way, as TCP decides its window. From one, the limit doubles with each round
 * of answers, and after a rate limit it is halved and grows by one a round (Jacobson, 1988). It shrinks while answers
 * take much longer than a lone request's (Brakmo and Peterson, 1995), which shows that the server is queueing them.
 */
export class Throttle {
  private limit = 1;
  private metRateLimit = false;
  private loneMs?: number;
  private recentMs?: number;
  private cutAt = Number.NEGATIVE_INFINITY;
  private resumeAt = 0;
  private pauses = 0;
  private answers = 0;

  constructor(private readonly llm: Pick<Llm, 'timeoutMs' | 'maxConcurrency'>) {}

  get pauseMs(): number {
    return Math.max(0, this.resumeAt - performance.now());
  }

  roomBeside(underWay: number): number {
    return Math.max(0, Math.floor(this.limit) - underWay);
  }

  answered(sentAt: number, wasAlone: boolean): void {
    const ms = performance.now() - sentAt;
    this.recentMs = 0.8 * (this.recentMs ?? ms) + 0.2 * ms;
    this.loneMs = wasAlone ? ((this.loneMs ?? ms) + ms) / 2 : Math.min(this.loneMs ?? ms, this.recentMs);
    this.pauses = 0;
    const patienceMs = Math.min(2.5 * this.loneMs + 500, this.llm.timeoutMs / 3);
    // The first answer may include loading the model, so it is no measure for the others.
    if (this.answers++ === 0) this.loneMs = this.recentMs = undefined;
    if (ms > patienceMs) this.resize(-1);
    else if (sentAt >= this.cutAt) this.resize(this.metRateLimit ? 1 / this.limit : 1);
  }

  failed(): void {
    this.resize(-1);
  }

  /** Pauses all requests. Returns false where waiting has not helped, or would take too long. */
  rateLimited(sentAt: number, askedMs = 0): boolean {
    const now = performance.now();
    if (askedMs > LONGEST_PAUSE_MS) return false;
    this.resumeAt = Math.max(this.resumeAt, now + askedMs);
    // The requests of one burst are all refused for one reason, which counts once.
    if (sentAt <= this.cutAt) return true;
    this.resumeAt = Math.max(this.resumeAt, now + backoffMs(this.pauses));
    this.cutAt = now;
    this.metRateLimit = true;
    this.resize(-this.limit / 2);
    return ++this.pauses <= MAX_PAUSES;
  }

  private resize(by: number): void {
    this.limit = Math.max(1, Math.min(this.llm.maxConcurrency, this.limit + by));
  }
}
