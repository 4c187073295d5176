import type { Pairs } from '../../datasets/dataset.ts';
import { messageOf } from '../../fault.ts';
import { isCancellation, type Job } from '../../job.ts';
import { narrowPairs } from '../../pairs/narrow.ts';
import type { DetectorContext, Scorer, Subject } from '../detector.ts';
import { detectorEntry } from '../registry.ts';
import { COSTLY_SIGNAL, type Fusions, SIGNALS, type Signal, signalSet, tellingScores } from './fusion.ts';

const COSTLY_COLUMN = SIGNALS.indexOf(COSTLY_SIGNAL);

/** Gets the signals' scores. One that fails to load, as when its model is out of reach, is left out and named. */
export class Signals {
  readonly parts: Partial<Record<Signal, Scorer>> = {};
  readonly failures = new Map<Signal, string>();

  constructor(
    private readonly subjects: readonly Subject[],
    private readonly context: DetectorContext,
    private readonly fusions: Fusions,
  ) {}

  async load(job: Job): Promise<this> {
    for (const signal of SIGNALS) {
      if (signal !== COSTLY_SIGNAL)
        this.parts[signal] = await this.attempt(signal, () => this.context.scorer(signal, job));
    }
    return this;
  }

  /** Embeds every subject, where `scores` embeds only those that it needs. */
  costlyPart(job: Job): Promise<Scorer | undefined> {
    return this.attempt(COSTLY_SIGNAL, () => this.context.scorer(COSTLY_SIGNAL, job));
  }

  /** For each pair, its scores in the order of `SIGNALS`. The costly one is NaN where it would not count. */
  async scores(pairs: Pairs, job: Job): Promise<(pair: number) => number[]> {
    const columns: Float32Array[] = [];
    for (const signal of SIGNALS) {
      columns.push((await this.parts[signal]?.score(pairs, job)) ?? new Float32Array(pairs.a.length).fill(Number.NaN));
    }
    const scoresOf = (pair: number) =>
      tellingScores(
        columns.map((column) => column[pair]),
        this.subjects[pairs.a[pair]],
        this.subjects[pairs.b[pair]],
      );
    const wanted = Uint32Array.from(pairs.a.keys()).filter(
      (pair) => signalSet(scoresOf(pair).with(COSTLY_COLUMN, 0)) in this.fusions,
    );
    if (wanted.length === 0) return scoresOf;
    const few = narrowPairs({ a: wanted.map((pair) => pairs.a[pair]), b: wanted.map((pair) => pairs.b[pair]) });
    const costly = await this.attempt(COSTLY_SIGNAL, async () => {
      const subjects = few.kept.map((subject) => this.subjects[subject]);
      return (await detectorEntry(COSTLY_SIGNAL).load()).prepare(subjects, this.context, job);
    });
    for (const [at, score] of (await costly?.score(few.pairs, job))?.entries() ?? []) {
      columns[COSTLY_COLUMN][wanted[at]] = score;
    }
    return scoresOf;
  }

  private async attempt(signal: Signal, prepare: () => Promise<Scorer>): Promise<Scorer | undefined> {
    if (this.failures.has(signal)) return undefined;
    try {
      return await prepare();
    } catch (error) {
      if (isCancellation(error)) throw error;
      this.failures.set(signal, `${detectorEntry(signal).name} is left out: ${messageOf(error)}`);
      return undefined;
    }
  }
}
