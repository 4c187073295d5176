import { contentKey } from '../cache.ts';
import type { Job } from '../job.ts';
import type { DetectorContext, Scorer, Subject } from './detector.ts';
import { detectorEntry, readsExplanations } from './registry.ts';

type Setting = Omit<DetectorContext, 'scorer'>;

/** The detectors at work on one list of subjects. Each is prepared once. */
export class Analysis implements DetectorContext {
  readonly settings: Setting['settings'];
  readonly template: Setting['template'];
  readonly services: Setting['services'];
  readonly written: Setting['written'];
  private readonly prepared = new Map<string, { key: string; scorer: Promise<Scorer> }>();
  private readonly explanationKeys = new Map<number, string>();

  /** `earlier` had the same code under other settings or explanations. The scorers that those do not touch are kept. */
  constructor(
    readonly subjects: readonly Subject[],
    { settings, template, services, written }: Setting,
    earlier?: Analysis,
  ) {
    this.settings = settings;
    this.template = template;
    this.services = services;
    this.written = written;
    for (const [detector, { key, scorer }] of earlier?.prepared ?? []) this.keep(detector, key, scorer);
  }

  /** With the code of the first `count` subjects, this decides the detector's scores among them. */
  async resultKey(detector: string, count = this.subjects.length): Promise<string> {
    const entry = detectorEntry(detector);
    const drawnOn = await Promise.all((entry.drawsOn ?? []).map((other) => this.resultKey(other, count)));
    const explained = readsExplanations(detector) ? this.explanationsKey(count) : '';
    const setSize = entry.readsWholeSet ? [this.subjects.length] : [];
    return contentKey('result', detector, (await entry.load()).fingerprint(this), explained, ...drawnOn, ...setSize);
  }

  async scorer(detector: string, job: Job): Promise<Scorer> {
    const key = await this.resultKey(detector);
    const known = this.prepared.get(detector);
    if (known?.key === key) return known.scorer;
    const scorer = detectorEntry(detector)
      .load()
      .then((loaded) => loaded.prepare(this.subjects, this, job));
    this.keep(detector, key, scorer);
    return scorer;
  }

  /** The same detectors on a few of the subjects, so that one pair does not wait for a whole code base. */
  narrowedTo(indices: readonly number[]): Analysis {
    return new Analysis(
      indices.map((index) => this.subjects[index]),
      this,
    );
  }

  /** One that fails or is cancelled is forgotten, so that it can be asked for again. */
  private keep(detector: string, key: string, scorer: Promise<Scorer>): void {
    this.prepared.set(detector, { key, scorer });
    scorer.catch(() => {
      if (this.prepared.get(detector)?.scorer === scorer) this.prepared.delete(detector);
    });
  }

  private explanationsKey(count: number): string {
    const texts = () => JSON.stringify(this.subjects.slice(0, count).map(({ explanation }) => explanation));
    const key = this.explanationKeys.get(count) ?? contentKey('explanations', texts());
    this.explanationKeys.set(count, key);
    return key;
  }
}
