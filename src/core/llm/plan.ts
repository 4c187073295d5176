import { type Cache, contentKey } from '../cache.ts';
import type { Job } from '../job.ts';
import { type Asking, askAll, type Outcome, type Question, turnKeys } from './ask-all.ts';
import type { Leftovers } from './sent-code.ts';

interface Wording extends Omit<Question, 'key'>, Leftovers {
  /** Roughly how long each answer will be. */
  readonly answerTokens: number;
}

/** A later `run` asks anew what an earlier one has asked. */
export type Draft = (Wording & { readonly run?: number }) | { readonly failure: string };

/** One question, and the items that it answers for: all those that are the same as sent. */
export interface PlannedQuestion<T> extends Question, Wording {
  readonly items: T[];
  /** One for each turn that is not answered yet. */
  readonly requests: number;
}

export interface Plan<T> {
  readonly toAsk: readonly PlannedQuestion<T>[];
  /** What needs no request: cached answers, and code that cannot be sent. */
  readonly settled: readonly (readonly [items: readonly T[], outcome: Outcome])[];
}

export interface PlanOptions {
  /** The `identity` of the LLM. */
  readonly identity: string;
  readonly cache: Cache;
  readonly fresh?: boolean;
}

/** Works out exactly what would be sent. It sends nothing. */
export async function planQuestions<T>(
  items: readonly T[],
  draftFor: (item: T) => Promise<Draft>,
  { identity, cache, fresh }: PlanOptions,
  job: Job,
): Promise<Plan<T>> {
  const questions = new Map<string, Omit<PlannedQuestion<T>, 'requests'>>();
  const settled: [readonly T[], Outcome][] = [];
  for (const [done, item] of items.entries()) {
    job.report({ stage: 'Preparing the code', done, total: items.length });
    await job.breathe();
    const draft = await draftFor(item);
    if ('failure' in draft) {
      settled.push([[item], draft]);
      continue;
    }
    const { messages, followUps = [], run = 1 } = draft;
    const key = contentKey('llm-answer', identity, run, ...messages.map(({ content }) => content), ...followUps);
    const question = questions.get(key) ?? { ...draft, key, items: [] };
    question.items.push(item);
    questions.set(key, question);
  }
  const keys = fresh ? [] : [...questions.values()].flatMap(turnKeys);
  const answers = new Map((await cache.getMany<string>(keys)).map((text, at) => [keys[at], text]));
  const toAsk: PlannedQuestion<T>[] = [];
  for (const question of questions.values()) {
    const text = answers.get(question.key);
    const requests = turnKeys(question).filter((key) => answers.get(key) === undefined).length;
    if (text === undefined) toAsk.push({ ...question, requests });
    else settled.push([question.items, { text }]);
  }
  return { toAsk, settled };
}

/** The first questions, as many as can be finished in `cap` requests. */
export function withinCap<T>({ toAsk, settled }: Plan<T>, cap = Number.POSITIVE_INFINITY): Plan<T> {
  let requests = 0;
  const fitting = toAsk.filter((question) => {
    requests += question.requests;
    return requests <= cap;
  });
  return { toAsk: fitting, settled };
}

/** `onOutcome` hears of each item once it has an answer, or has failed. */
export function carryOut<T>(
  { toAsk, settled }: Plan<T>,
  asking: Omit<Asking<Question>, 'onOutcome'>,
  onOutcome: (items: readonly T[], outcome: Outcome) => void,
  job: Job,
): Promise<void> {
  for (const [items, outcome] of settled) onOutcome(items, outcome);
  return askAll(toAsk, { ...asking, onOutcome: ({ items }, outcome) => onOutcome(items, outcome) }, job);
}
