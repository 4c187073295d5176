import type { Fragment } from '../../core/datasets/dataset.ts';
import { explanationOf } from '../../core/detectors/subjects.ts';
import type { Job } from '../../core/job.ts';
import type { Outcome } from '../../core/llm/ask-all.ts';
import { hostOf, identityOf, type LlmChoice, modelLabel } from '../../core/llm/choice.ts';
import { explainAll, planExplanations } from '../../core/llm/explain.ts';
import { borrowFromCopies, type ExplanationSource, explanationKey, sourceName } from '../../core/llm/explanation.ts';
import type { Llm, Message } from '../../core/llm/llm.ts';
import { ANSWER_TOKENS, estimateTokens, explainPrompt, promptName } from '../../core/llm/prompt.ts';
import { asJob } from '../jobs.ts';
import type { Session } from '../session.ts';
import { RecordWriter } from './record-writer.ts';

export type Scope =
  /** `missing` includes those that failed. `uniform` also replaces what other LLMs, prompts or the data set wrote. */
  | { readonly kind: 'missing' | 'failed' | 'uniform' }
  /** Those that have an explanation are asked again, whatever the cache holds. */
  | { readonly kind: 'chosen'; readonly ids: readonly string[] };

export interface RunRequest {
  readonly scope: Scope;
  readonly choice: LlmChoice;
  readonly keepComments: boolean;
  /** The most requests to make, retries aside. */
  readonly cap?: number;
}

export interface RunPreview {
  readonly host: string;
  /** Without the cap, and with it. */
  readonly needed: number;
  readonly requests: number;
  readonly tokensIn: number;
  readonly tokensOut: number;
  /** Fragments that need no request. */
  readonly free: number;
  readonly unstripped: number;
  readonly firstPrompt: readonly Message[];
}

export interface RunReport {
  readonly explained: number;
  readonly failed: number;
  /** A few of the outcomes, failures first. */
  readonly samples: readonly { readonly id: string; readonly title: string; readonly outcome: Outcome }[];
}

const SAMPLE_COUNT = 5;

function sourceOf({ choice, keepComments }: RunRequest): ExplanationSource {
  return { kind: 'llm', host: hostOf(choice), model: modelLabel(choice), prompt: promptName(keepComments) };
}

const isExplained = (session: Session, fragment: Fragment) =>
  explanationOf(fragment, session.explanations)?.status === 'done';

function fragmentsFor(session: Session, request: RunRequest): Fragment[] {
  const { scope } = request;
  const { fragments } = session.dataset;
  if (scope.kind === 'chosen') return scope.ids.map((id) => fragments[session.indexOf(id)]);
  const ownName = sourceName(sourceOf(request));
  return fragments.filter((fragment) => {
    const record = explanationOf(fragment, session.explanations);
    if (record?.status !== 'done') return scope.kind !== 'failed' || record !== undefined;
    return scope.kind === 'uniform' && record.source.kind !== 'edited' && sourceName(record.source) !== ownName;
  });
}

async function planFor(session: Session, request: RunRequest, job: Job) {
  const { scope, choice, keepComments, cap } = request;
  const lenders = scope.kind === 'missing' ? session.dataset.fragments : [];
  const { borrowed, rest: fragments } = borrowFromCopies(fragmentsFor(session, request), lenders);
  const fresh = scope.kind === 'chosen' && fragments.some((fragment) => isExplained(session, fragment));
  const options = { identity: identityOf(choice), cache: session.services.cache, keepComments, fresh };
  const plan = await planExplanations(fragments, options, job);
  return { ...plan, borrowed, fresh, needed: plan.toAsk.length, toAsk: plan.toAsk.slice(0, cap) };
}

export async function previewRun(session: Session, request: RunRequest): Promise<RunPreview> {
  const { toAsk, needed, settled, borrowed, unstripped } = await asJob('Counting requests', (job) =>
    planFor(session, request, job),
  );
  return {
    host: hostOf(request.choice),
    needed,
    requests: toAsk.length,
    tokensIn: toAsk.reduce((sum, { messages }) => sum + estimateTokens(messages), 0),
    tokensOut: toAsk.length * ANSWER_TOKENS,
    free: settled.reduce((sum, [fragments]) => sum + fragments.length, borrowed.size),
    unstripped,
    firstPrompt: toAsk[0]?.messages ?? explainPrompt('…'),
  };
}

/** A trial replaces no explanation, though its answers are cached for the run that follows. Nor does a failure. */
export function run(session: Session, request: RunRequest, llm: Llm, isTrial: boolean): Promise<RunReport> {
  const source = sourceOf(request);
  const unwritable = new AbortController();
  const writer = new RecordWriter(session, (error) => unwritable.abort(error));
  const report = { explained: 0, failed: 0, samples: [] as RunReport['samples'][number][] };

  const record = (fragments: readonly Fragment[], outcome: Outcome) => {
    const hasText = 'text' in outcome;
    report[hasText ? 'explained' : 'failed'] += fragments.length;
    for (const fragment of fragments) {
      if ((isTrial || !hasText) && isExplained(session, fragment)) continue;
      writer.add(
        explanationKey(fragment.code),
        hasText ? { status: 'done', text: outcome.text, source } : { status: 'failed', reason: outcome.failure },
      );
    }
    const [{ id, name }] = fragments;
    report.samples[hasText ? 'push' : 'unshift']({ id, title: name ?? id, outcome });
    report.samples.splice(SAMPLE_COUNT);
  };

  const work = async (job: Job) => {
    const { toAsk, settled, borrowed, fresh } = await planFor(session, request, job);
    for (const [key, lent] of borrowed) writer.add(key, lent);
    report.explained += borrowed.size;
    const exclusively = async <T>(name: string, ask: () => Promise<T>) =>
      await navigator.locks.request(`llm/${name}`, ask);
    try {
      const asking = { llm, cache: session.services.cache, fresh, exclusively };
      await explainAll({ toAsk, settled: isTrial ? [] : settled }, asking, record, job);
    } finally {
      await writer.flush();
    }
    return report;
  };
  return asJob('Explaining', work, unwritable.signal);
}
