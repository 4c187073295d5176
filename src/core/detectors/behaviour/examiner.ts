import { Duel } from '../../behaviour/duel.ts';
import { type Exploration, explore } from '../../behaviour/explore.ts';
import { CannotRun, type Program } from '../../behaviour/program.ts';
import { loadProgram, runtimeOf } from '../../behaviour/runners.ts';
import { type Verdict, verdictOf } from '../../behaviour/verdict.ts';
import { contentKey } from '../../cache.ts';
import type { Job } from '../../job.ts';
import type { DetectorContext, Subject } from '../detector.ts';

export interface Examination {
  readonly duel: Duel;
  readonly exploration: Exploration;
  readonly verdict: Verdict;
}

export const sentenceOf = ({ message }: CannotRun) => `Cannot run ${message}.`;

/** The key of a fragment in the setting `entryPoints`. */
export const entryKey = (code: string) => contentKey('entry', code);

/** For `.catch`: what cannot be run is an answer, and any other error is passed on. */
export function keepCannotRun(error: unknown): CannotRun {
  if (error instanceof CannotRun) return error;
  throw error;
}

/** Loads subjects, and sets pairs of them against each other. */
export class Examiner {
  /** Equal for subjects that are the same program. */
  readonly keys: readonly string[];
  private readonly programs = new Map<string, Program | CannotRun>();
  private latest?: { readonly pair: string; readonly examination: Examination };

  constructor(
    readonly subjects: readonly Subject[],
    readonly context: Pick<DetectorContext, 'settings' | 'services'>,
  ) {
    const files = new Map<string, string>();
    const fileKey = (text = '') => files.get(text) ?? files.set(text, contentKey(text)).get(text);
    this.keys = subjects.map((subject) => {
      const { code, language, context: file } = subject;
      return contentKey('program', code, language, fileKey(file?.text), file?.start, this.entryOf(subject));
    });
  }

  private entryOf({ code }: Subject): string | undefined {
    return this.context.settings.entryPoints[entryKey(code)];
  }

  async load(job: Job): Promise<this> {
    for (const [at, subject] of this.subjects.entries()) {
      job.report({ stage: 'Loading functions', done: at, total: this.subjects.length });
      await job.breathe();
      if (this.programs.has(this.keys[at])) continue;
      const loading = loadProgram(subject, this.context.services.sandbox, this.entryOf(subject));
      this.programs.set(this.keys[at], await loading.catch(keepCannotRun));
    }
    return this;
  }

  refusal(subject: number): string | undefined {
    const program = this.programs.get(this.keys[subject]);
    return program instanceof CannotRun ? sentenceOf(program) : undefined;
  }

  program(subject: number): Program {
    const program = this.programs.get(this.keys[subject]) as Program | CannotRun;
    if (program instanceof CannotRun) throw program;
    return program;
  }

  /** Throws `CannotRun` where either cannot be run, or no input fits both. */
  duel(a: number, b: number, job: Job): Duel {
    const acrossLanguages = runtimeOf(this.subjects[a]) !== runtimeOf(this.subjects[b]);
    return new Duel(
      [this.program(a), this.program(b)],
      { counted: this.context.settings.differenceKinds, acrossLanguages },
      job,
    );
  }

  /** The order of a pair must not change its inputs, or its score. This says whether `b` leads. */
  isSwapped(a: number, b: number): boolean {
    return this.keys[a] > this.keys[b];
  }

  /** Of the pair in its leading order. The latest is kept, as a score is often followed by a call for its evidence. */
  async examine(a: number, b: number, job: Job): Promise<Examination> {
    if (this.isSwapped(a, b)) return this.examine(b, a, job);
    const duel = this.duel(a, b, job);
    const pair = this.keys[a] + this.keys[b];
    if (this.latest?.pair === pair) return { ...this.latest.examination, duel };
    const exploration = await explore(duel);
    const verdict = verdictOf(exploration);
    const isTwin = this.keys[a] === this.keys[b] && verdict.kind === 'alike';
    const examination = { duel, exploration, verdict: isTwin ? { ...verdict, score: 1 } : verdict };
    this.latest = { pair, examination };
    return examination;
  }
}
