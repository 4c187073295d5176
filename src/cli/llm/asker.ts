import { readFile } from 'node:fs/promises';
import { decode, withLineFeeds } from '../../core/datasets/text.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import type { Outcome } from '../../core/llm/ask-all.ts';
import { llmChoiceSchema } from '../../core/llm/choice.ts';
import { costOf } from '../../core/llm/cost.ts';
import { type ExplanationRecord, recordOf } from '../../core/llm/explanation.ts';
import { carryOut, type Draft, planQuestions, withinCap } from '../../core/llm/plan.ts';
import { baseUrlOf } from '../../core/llm/providers.ts';
import { MAX_OWN_PROMPT, type Recipe, recipeSchema } from '../../core/llm/recipe.ts';
import { ServerLlm } from '../../core/llm/server-llm.ts';
import { tell } from '../progress.ts';
import { answerCache } from './answer-cache.ts';
import type { LlmOptions } from './options.ts';

/** Node's fetch waits no longer than this for a reply to begin. */
const LONGEST_WAIT_SECONDS = 300;

async function connect(options: LlmOptions): Promise<ServerLlm> {
  const { llmUrl, llmModel = '' } = options;
  if (!llmUrl) throw new Fault('--llm-model does not say where the model is.', 'Add --llm-url.');
  const choice = llmChoiceSchema.safeParse({
    url: baseUrlOf(llmUrl),
    model: llmModel,
    timeoutSeconds: options.llmTimeout,
    temperature: options.llmTemperature,
    maxTokens: options.llmMaxTokens,
  }).data;
  if (!choice || choice.timeoutSeconds > LONGEST_WAIT_SECONDS) {
    throw new Fault(
      '--llm-timeout, --llm-temperature or --llm-max-tokens is out of range.',
      `Give up to ${LONGEST_WAIT_SECONDS} seconds, a temperature from 0 to 2, and from 16 to 200,000 tokens.`,
    );
  }
  const llm = new ServerLlm(choice, process.env.CLONESCOPE_LLM_KEY ?? '', fetch);
  if (llmModel) return llm;
  throw new Fault(
    'No model was chosen.',
    `Add --llm-model. ${llm.host} lists: ${(await llm.listModels()).join(', ')}.`,
  );
}

async function recipeOf(options: LlmOptions): Promise<Recipe> {
  if (options.promptFile === undefined) return recipeSchema.parse(options);
  const ownPrompt = withLineFeeds((await decode(await readFile(options.promptFile)))?.text ?? '').trim();
  if (ownPrompt === '' || ownPrompt.length > MAX_OWN_PROMPT) {
    throw new Fault(
      `${options.promptFile} holds no text, or is over 20,000 characters long.`,
      'Put just the prompt in it.',
    );
  }
  return recipeSchema.parse({ ...options, prompt: 'own', ownPrompt });
}

/** One record to get from the LLM. */
interface Errand {
  readonly key: string;
  readonly title: string;
  draft(): Promise<Draft>;
}

export type Asker = Awaited<ReturnType<typeof askerFor>>;

export async function askerFor(options: LlmOptions) {
  const [recipe, llm] = [await recipeOf(options), await connect(options)];
  const { host, model, identity } = llm;
  const cache = answerCache();
  let requestsLeft = options.maxRequests ?? Number.POSITIVE_INFINITY;

  /** Says what it will cost, then asks. What `--max-requests` leaves out gets no record. */
  async function ask(verb: 'explain' | 'judge', errands: readonly Errand[], prompt: string, job: Job) {
    const whole = await planQuestions(errands, (errand) => errand.draft(), { identity, cache }, job);
    const plan = withinCap(whole, requestsLeft);
    const { requests, tokensIn, withComments, withName } = costOf(plan.toAsk);
    const unasked = whole.toAsk.length - plan.toAsk.length;
    requestsLeft -= requests;
    tell(`${errands.length} to ${verb}: ${requests} requests to ${host}, about ${tokensIn} tokens.`);
    if (unasked > 0) tell(`--max-requests leaves ${unasked} unasked, and so without a score.`);
    if (withComments > 0) tell(`${withComments} of them are in no known language, so their comments are sent too.`);
    if (withName > 0) tell(`No function name was found in ${withName} of them, so they are sent as they are.`);

    const records = new Map<string, ExplanationRecord>();
    const record = (settled: readonly Errand[], outcome: Outcome) => {
      for (const { key, title } of settled) {
        records.set(key, recordOf(outcome, { kind: 'llm', host, model, prompt }));
        if ('failure' in outcome) tell(`Failed to ${verb} ${title}: ${outcome.failure}`);
      }
    };
    if (options.dryRun) {
      for (const { messages, followUps } of plan.toAsk) console.log(JSON.stringify({ messages, followUps }));
    } else await carryOut(plan, { llm, cache }, record, job);
    return records;
  }

  return { recipe, llm, ask };
}
