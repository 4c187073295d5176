const POLLS_PER_TICK = 1024;
/** A regular expression polls so seldom that it is also held to the clock. */
const POLLS_PER_LATE_TICK = 8;
const MS_PER_STEP = 0.02;

/** Long native calls poll for signals. A signal every so many polls lets the harness count them. */
export class Alarm {
  private polls = 0;
  private msLeft = Number.POSITIVE_INFINITY;
  private lastPoll = 0;

  startCall(steps: number): void {
    this.msLeft = steps * MS_PER_STEP;
  }

  /** A poll costs a millisecond at most, so a busy machine that makes a call wait does not change its result. */
  isDue(now: number): boolean {
    if (now !== this.lastPoll) this.msLeft--;
    this.lastPoll = now;
    return ++this.polls % (this.msLeft < 0 ? POLLS_PER_LATE_TICK : POLLS_PER_TICK) === 0;
  }
}
