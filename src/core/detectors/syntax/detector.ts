import idioms from '../../../../models/syntax-idioms.json' with { type: 'json' };
import { contentKey } from '../../cache.ts';
import type { Pairs } from '../../datasets/dataset.ts';
import type { Job } from '../../job.ts';
import type { Detector, PairSink, Scorer, Subject } from '../detector.ts';
import { Cosines } from './cosines.ts';
import { explainMatch, type SyntaxEvidence } from './evidence.ts';
import { type Profile, profileOf, similarity, typeOf } from './profile.ts';
import { searchPairs } from './search.ts';
import { readTemplate, type Template } from './template.ts';
import { Weigher } from './weighing.ts';

/** Raise it with any change to the tokens, features, weights or idioms. */
const VERSION = 3;
const PER_BREATH = 256;

class SyntaxScorer implements Scorer<SyntaxEvidence> {
  private readonly cosines = new Cosines();

  constructor(
    private readonly subjects: readonly Subject[],
    readonly profiles: readonly Profile[],
    private readonly template: Template,
    private readonly weigher: Weigher,
  ) {}

  get featureCount(): number {
    return this.weigher.vocabulary.size;
  }

  abstention(subject: number): string | undefined {
    const { tokenCount, hasTemplate } = this.profiles[subject];
    if (tokenCount > 0) return undefined;
    return hasTemplate ? 'It holds nothing but template code.' : 'It holds no code, only comments or white space.';
  }

  private scoreOf(a: number, b: number): number {
    const [first, second] = [this.profiles[a], this.profiles[b]];
    return Math.fround(similarity(first, second, this.cosines.of(first, second, this.featureCount)));
  }

  async score({ a, b }: Pairs, job: Job): Promise<Float32Array> {
    const scores = new Float32Array(a.length);
    for (let pair = 0; pair < a.length; pair++) {
      scores[pair] = this.scoreOf(a[pair], b[pair]);
      if (pair % PER_BREATH > 0) continue;
      job.report({ stage: 'Comparing syntax', done: pair, total: a.length });
      await job.breathe();
    }
    return scores;
  }

  cloneType(a: number, b: number) {
    return typeOf(this.profiles[a], this.profiles[b], this.scoreOf(a, b));
  }

  async evidence(a: number, b: number): Promise<SyntaxEvidence> {
    const match = explainMatch({ a: this.subjects[a], b: this.subjects[b] }, this.template);
    return { similarity: this.scoreOf(a, b), type: this.cloneType(a, b), ...match };
  }

  twinKey(subject: number): number {
    return this.profiles[subject].twinKey;
  }

  search(subjects: Uint32Array, firstNew: number, sink: PairSink, job: Job): Promise<number> {
    return searchPairs(this, subjects, firstNew, sink, job);
  }

  async tile(rows: Uint32Array, columns: Uint32Array): Promise<Float32Array> {
    const profilesOf = (subjects: Uint32Array) => Array.from(subjects, (subject) => this.profiles[subject]);
    return this.table(profilesOf(rows), profilesOf(columns));
  }

  async query(subject: Subject): Promise<Float32Array> {
    return this.table([profileOf(subject, this.template, this.weigher)], this.profiles);
  }

  private table(rows: readonly Profile[], columns: readonly Profile[]): Float32Array {
    const cosines = this.cosines.between(rows, columns, this.featureCount);
    const scores = new Float32Array(cosines.length);
    let cell = 0;
    for (const row of rows) for (const column of columns) scores[cell] = similarity(row, column, cosines[cell++]);
    return scores;
  }
}

export const syntaxDetector: Detector<SyntaxEvidence> = {
  fingerprint: ({ template }) =>
    contentKey('syntax', VERSION, ...template.flatMap(({ language, text }) => [language, text])),

  async prepare(subjects, context, job) {
    const template = readTemplate(context.template);
    const weigher = new Weigher(idioms);
    const profiles: Profile[] = [];
    for (const subject of subjects) {
      profiles.push(profileOf(subject, template, weigher));
      if (profiles.length % PER_BREATH > 0 && subject.code.length < 5000) continue;
      job.report({ stage: 'Reading syntax', done: profiles.length, total: subjects.length });
      await job.breathe();
    }
    return new SyntaxScorer(subjects, profiles, template, weigher);
  },
};
