import { type Cache, contentKey } from '../cache.ts';
import { stripComments } from '../code/comments.ts';
import type { LanguageId } from '../code/language-ids.ts';
import type { Job } from '../job.ts';
import { type Asking, askAll, type Outcome, type Question } from './ask-all.ts';
import { explainPrompt } from './prompt.ts';

export interface Explainable {
  readonly code: string;
  readonly language?: LanguageId;
}

/** One request, and the functions that it answers for: all those that are the same as sent. */
export interface ExplainQuestion<T> extends Question {
  readonly functions: T[];
}

export interface ExplainPlan<T> {
  readonly toAsk: readonly ExplainQuestion<T>[];
  /** What needs no request: cached answers, and code that cannot be sent. */
  readonly settled: readonly (readonly [functions: readonly T[], outcome: Outcome])[];
  /** How many of `toAsk` keep their comments although they were to be stripped, as their language is unknown. */
  readonly unstripped: number;
}

export interface PlanOptions {
  /** The `identity` of the LLM. */
  readonly identity: string;
  readonly cache: Cache;
  readonly keepComments?: boolean;
  readonly fresh?: boolean;
}

const MAX_CODE_LENGTH = 400_000;
const TOO_LONG = 'The code is longer than the 400,000 characters that one request may hold. Compare smaller units.';
const NO_CODE = 'There is no code here but comments. Keep the comments to have it explained.';

/** A plan is made anew whenever an option changes, and parsing is most of its cost. */
const strippedCode = new WeakMap<Explainable, string>();

async function withoutComments(subject: Explainable): Promise<string | undefined> {
  if (!subject.language) return undefined;
  const code = strippedCode.get(subject) ?? (await stripComments(subject.code, subject.language));
  strippedCode.set(subject, code);
  return code;
}

/** Works out exactly what would be sent. It sends nothing. */
export async function planExplanations<T extends Explainable>(
  functions: readonly T[],
  { identity, cache, keepComments, fresh }: PlanOptions,
  job: Job,
): Promise<ExplainPlan<T>> {
  const questions = new Map<string, ExplainQuestion<T>>();
  const settled: [readonly T[], Outcome][] = [];
  const unstripped = new Set<string>();
  for (const [done, subject] of functions.entries()) {
    job.report({ stage: 'Preparing the code', done, total: functions.length });
    await job.breathe();
    const prepared = keepComments ? subject.code : await withoutComments(subject);
    const code = (prepared ?? subject.code).replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
    if (code === '' || code.length > MAX_CODE_LENGTH) {
      settled.push([[subject], { failure: code ? TOO_LONG : NO_CODE }]);
      continue;
    }
    const messages = explainPrompt(code, subject.language);
    const key = contentKey('llm-answer', identity, ...messages.map(({ content }) => content));
    const question = questions.get(key) ?? { key, messages, functions: [] };
    question.functions.push(subject);
    questions.set(key, question);
    if (prepared === undefined) unstripped.add(key);
  }
  const answers = fresh ? [] : await cache.getMany<string>([...questions.keys()]);
  const toAsk: ExplainQuestion<T>[] = [];
  for (const [index, question] of [...questions.values()].entries()) {
    const text = answers[index];
    if (text === undefined) toAsk.push(question);
    else settled.push([question.functions, { text }]);
  }
  return { toAsk, settled, unstripped: toAsk.filter(({ key }) => unstripped.has(key)).length };
}

/** Carries out a plan. `onOutcome` hears of each function once it has an answer, or has failed. */
export function explainAll<T>(
  { toAsk, settled }: Omit<ExplainPlan<T>, 'unstripped'>,
  asking: Omit<Asking<Question>, 'onOutcome'>,
  onOutcome: (functions: readonly T[], outcome: Outcome) => void,
  job: Job,
): Promise<void> {
  for (const [functions, outcome] of settled) onOutcome(functions, outcome);
  return askAll(toAsk, { ...asking, onOutcome: ({ functions }, outcome) => onOutcome(functions, outcome) }, job);
}
