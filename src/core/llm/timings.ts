import { type Explanations, isJudgementKey } from './explanation.ts';
import { PROMPT_NAMES } from './recipe.ts';

export interface Timing {
  /** The median, from sending a request until its answer was in. */
  readonly seconds: number;
  readonly count: number;
}

function timingOf(times: number[]): Timing | undefined {
  times.sort((first, second) => first - second);
  return times.length > 0 ? { seconds: times[times.length >> 1], count: times.length } : undefined;
}

/** How long a study's LLM took to explain one function by the standard prompt, and to judge one pair. */
export function llmTimings(records: Explanations): { explain?: Timing; direct?: Timing } {
  const [explain, direct]: number[][] = [[], []];
  for (const [key, record] of records) {
    if (record.status !== 'done' || record.seconds === undefined || record.source.kind !== 'llm') continue;
    if (isJudgementKey(key)) direct.push(record.seconds);
    else if (record.source.prompt.startsWith(PROMPT_NAMES.standard)) explain.push(record.seconds);
  }
  return { explain: timingOf(explain), direct: timingOf(direct) };
}
