import type { ExplanationRecord } from '../../core/llm/explanation.ts';
import { putExplanations, readExplanations } from '../../storage/explanations.ts';
import type { Session } from '../session.ts';

/**
 * Puts a run's results into its study in batches, since each write makes every screen and score start over.
 * Nothing paid for waits here alone: each answer is in the cache already.
 */
export class RecordWriter {
  private readonly pending = new Map<string, ExplanationRecord>();
  private readonly delayMs: number;
  private timer?: ReturnType<typeof setTimeout>;
  private writing: Promise<void> = Promise.resolve();

  /** `start` is the study as it stood when the run began. */
  constructor(
    private readonly start: Session,
    private readonly onError: (error: unknown) => void,
  ) {
    this.delayMs = 500 + start.dataset.fragments.length / 5;
  }

  add(key: string, record: ExplanationRecord): void {
    this.pending.set(key, record);
    this.timer ??= setTimeout(() => this.flush().catch(this.onError), this.delayMs);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const write = () => this.write();
    this.writing = this.writing.then(write, write);
    return this.writing;
  }

  private async write(): Promise<void> {
    if (this.pending.size === 0) return;
    const batch = [...this.pending];
    const current = await readExplanations(this.start.row.id);
    // An explanation that the user or another run wrote meanwhile stands.
    const isNewer = (key: string) =>
      current.get(key)?.status === 'done' &&
      JSON.stringify(current.get(key)) !== JSON.stringify(this.start.explanations.get(key));
    const records = batch.filter(([key]) => !isNewer(key));
    if (records.length > 0) await putExplanations(this.start.row.id, records);
    for (const [key] of batch) this.pending.delete(key);
  }
}
