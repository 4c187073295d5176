import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Dataset, Pairs } from '../core/datasets/dataset.ts';
import { Analysis } from '../core/detectors/analysis.ts';
import type { Scorer } from '../core/detectors/detector.ts';
import { detectorEntry } from '../core/detectors/registry.ts';
import { subjectsOf } from '../core/detectors/subjects.ts';
import { Fault } from '../core/fault.ts';
import type { Job } from '../core/job.ts';
import type { Explanations } from '../core/llm/explanation.ts';
import { surveyAllPairs } from '../core/pairs/all-pairs.ts';
import type { Survey } from '../core/pairs/survey.ts';
import type { Services } from '../core/services.ts';
import type { StudyContent } from '../storage/content-parts.ts';
import type { StudyRow } from '../storage/database.ts';
import { putResult, readResult } from '../storage/results.ts';
import { asJob } from './jobs.ts';
import { servicesFor } from './services.ts';

interface Underway {
  readonly key: string;
  readonly result: Promise<unknown>;
  readonly controller: AbortController;
}

function pairsKey({ a, b }: Pairs): string {
  const hash = sha256.create();
  for (const column of [a, b]) hash.update(new Uint8Array(column.buffer, column.byteOffset, column.byteLength));
  return bytesToHex(hash.digest());
}

/** A study as it stood when it was opened. Results are computed once, stored, and shared by all who ask. */
export class Session {
  readonly dataset: Dataset;
  readonly services: Services;
  readonly analysis: Analysis;
  private readonly underway: Map<string, Underway>;
  private indexById?: Map<string, number>;
  private lastPair?: { a: string; b: string; analysis: Analysis };

  /** `earlier` had the same content. What the change of settings or explanations does not touch is kept. */
  constructor(
    readonly row: StudyRow,
    readonly content: StudyContent,
    readonly explanations: Explanations,
    earlier?: Session,
  ) {
    this.dataset = content.dataset;
    this.services = earlier?.services ?? servicesFor(row.id);
    const setting = {
      settings: row.settings.detectors,
      template: this.dataset.template ?? [],
      services: this.services,
      written: explanations,
    };
    this.analysis = new Analysis(subjectsOf(this.dataset, explanations), setting, earlier?.analysis);
    this.underway = earlier?.underway ?? new Map();
    this.indexById = earlier?.indexById;
  }

  findFragment(fragmentId: string): number | undefined {
    this.indexById ??= new Map(this.dataset.fragments.map(({ id }, index) => [id, index]));
    return this.indexById.get(fragmentId);
  }

  indexOf(fragmentId: string): number {
    const index = this.findFragment(fragmentId);
    if (index !== undefined) return index;
    throw new Fault(`This study has no fragment "${fragmentId}".`, 'Pick a pair in Explore.');
  }

  /** The detectors on just these two fragments, as subjects 0 and 1. */
  pairAnalysis(a: string, b: string): Analysis {
    if (this.lastPair?.a !== a || this.lastPair.b !== b) {
      this.lastPair = { a, b, analysis: this.analysis.narrowedTo([this.indexOf(a), this.indexOf(b)]) };
    }
    return this.lastPair.analysis;
  }

  scorer(detector: string): Promise<Scorer> {
    return this.once('scorer', detector, '', (job) => this.analysis.scorer(detector, job));
  }

  /** The same object comes back until the scores change, so it can key a WeakMap. */
  survey(detector: string): Promise<Survey> {
    return this.once('survey', detector, '', async (job, name, key) => {
      const { analysis } = this;
      const size = analysis.subjects.length;
      const stored = await readResult<Survey>(this.row.id, name);
      const holds = stored && stored.key === (await analysis.resultKey(detector, stored.value.size));
      const earlier = holds ? stored.value : undefined;
      if (earlier?.size === size) return earlier;
      const scorer = await analysis.scorer(detector, job);
      const survey = await surveyAllPairs(scorer, size, job, earlier);
      if (!scorer.isProvisional) await putResult(this.row, name, { key, value: survey });
      return survey;
    });
  }

  /** `purpose` names the list: the study stores the latest scores for each purpose and detector. */
  scores(detector: string, purpose: string, pairs: Pairs): Promise<Float32Array> {
    return this.once(purpose, detector, pairsKey(pairs), async (job, name, key) => {
      const stored = await readResult<Float32Array>(this.row.id, name);
      if (stored?.key === key) return stored.value;
      const scorer = await this.analysis.scorer(detector, job);
      const scores = await scorer.score(pairs, job);
      if (!scorer.isProvisional) await putResult(this.row, name, { key, value: scores });
      return scores;
    });
  }

  /** Stops the work that only this content needed. */
  close(): void {
    for (const { controller } of this.underway.values()) controller.abort();
  }

  private async once<T>(
    kind: string,
    detector: string,
    variant: string,
    work: (job: Job, name: string, key: string) => Promise<T>,
  ): Promise<T> {
    const name = `${kind}/${detector}`;
    const key = (await this.analysis.resultKey(detector)) + variant;
    const known = this.underway.get(name);
    if (known?.key === key) return known.result as Promise<T>;
    // Outdated work must have let go of the scorers that it was preparing before new work asks for them.
    known?.controller.abort();
    const stopped = Promise.allSettled([known?.result]);
    const controller = new AbortController();
    const title = `Comparing by ${detectorEntry(detector).name.toLowerCase()}`;
    const result = stopped.then(() => asJob(title, (job) => work(job, name, key), controller.signal));
    this.underway.set(name, { key, result, controller });
    result.catch(() => {
      if (this.underway.get(name)?.result === result) this.underway.delete(name);
    });
    return result;
  }
}
