import type { Job } from '../../core/job.ts';
import type { Outcome } from '../../core/llm/ask-all.ts';
import { hostOf, identityOf } from '../../core/llm/choice.ts';
import { type Cost, costOf } from '../../core/llm/cost.ts';
import { recordOf } from '../../core/llm/explanation.ts';
import type { Conversation, Llm } from '../../core/llm/llm.ts';
import { carryOut, planQuestions, withinCap } from '../../core/llm/plan.ts';
import { asJob } from '../jobs.ts';
import type { Session } from '../session.ts';
import type { Errand } from './errands.ts';
import { explainErrands } from './explain-errands.ts';
import { judgeErrands } from './judge-errands.ts';
import { RecordWriter } from './record-writer.ts';
import { isJudging, type RunRequest } from './request.ts';
import { addVariants } from './variants.ts';

export interface RunPreview extends Cost {
  readonly host: string;
  /** The requests that it would take without the cap. */
  readonly needed: number;
  /** A question takes a request for each of its turns. */
  readonly questions: number;
  /** Functions or pairs that need no request. */
  readonly free: number;
  /** The question that was asked for, or the last where there are fewer. */
  readonly shown?: Conversation;
}

export interface RunReport {
  readonly done: number;
  readonly failed: number;
  /** A few of the outcomes, failures first. */
  readonly samples: readonly { readonly key: string; readonly title: string; readonly outcome: Outcome }[];
}

/** A trial's questions, and the samples of a report. */
const SAMPLE_COUNT = 5;

async function planFor(session: Session, request: RunRequest, job: Job) {
  const { scope, choice, cap } = request;
  const work = isJudging(scope) ? await judgeErrands(session, scope, request) : explainErrands(session, scope, request);
  const fresh = (scope.kind === 'chosen' || scope.kind === 'pair') && work.errands.some(({ isDone }) => isDone);
  const options = { identity: identityOf(choice), cache: session.services.cache, fresh };
  const whole = await planQuestions(work.errands, (errand) => errand.draft(), options, job);
  return { ...work, ...withinCap(whole, cap), fresh, needed: costOf(whole.toAsk).requests };
}

let counting: AbortController | undefined;

/** Each keystroke in the dialog asks anew, so a preview ends the one before it. */
export async function previewRun(session: Session, request: RunRequest, shownAt: number): Promise<RunPreview> {
  counting?.abort();
  counting = new AbortController();
  const plan = (job: Job) => planFor(session, request, job);
  const { toAsk, needed, settled, borrowed } = await asJob('Counting requests', plan, counting.signal);
  const shown = toAsk[shownAt] ?? toAsk.at(-1);
  return {
    ...costOf(toAsk),
    host: hostOf(request.choice),
    needed,
    questions: toAsk.length,
    free: settled.reduce((sum, [errands]) => sum + errands.length, borrowed?.size ?? 0),
    shown: shown && { messages: shown.messages, followUps: shown.followUps },
  };
}

const exclusively = async <T>(name: string, ask: () => Promise<T>) => await navigator.locks.request(`llm/${name}`, ask);

/** A trial changes nothing in the study, though its answers are cached for the run that follows. */
export function run(session: Session, request: RunRequest, llm: Llm, isTrial: boolean): Promise<RunReport> {
  const unwritable = new AbortController();
  const writer = new RecordWriter(session, (error) => unwritable.abort(error));
  const report = { done: 0, failed: 0, samples: [] as RunReport['samples'][number][] };

  const work = async (job: Job) => {
    const { toAsk, settled, source, borrowed = new Map(), variants = [], fresh } = await planFor(session, request, job);
    const record = (errands: readonly Errand[], outcome: Outcome) => {
      const hasText = 'text' in outcome;
      report[hasText ? 'done' : 'failed'] += errands.length;
      for (const { key, isDone } of isTrial ? [] : errands) {
        if (hasText || !isDone) writer.add(key, recordOf(outcome, source));
      }
      const [{ key, title }] = errands;
      report.samples[hasText ? 'push' : 'unshift']({ key, title, outcome });
      report.samples.splice(SAMPLE_COUNT);
    };
    if (!isTrial) {
      await addVariants(session.row.id, variants);
      for (const [key, lent] of borrowed) writer.add(key, lent);
      report.done += borrowed.size;
    }
    try {
      const asking = { llm, cache: session.services.cache, fresh, exclusively };
      const plan = isTrial ? { toAsk: toAsk.slice(0, SAMPLE_COUNT), settled: [] } : { toAsk, settled };
      await carryOut(plan, asking, record, job);
    } finally {
      await writer.flush();
    }
    return report;
  };
  return asJob(isJudging(request.scope) ? 'Judging pairs' : 'Explaining', work, unwritable.signal);
}
