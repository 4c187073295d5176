import type { Dataset, Fragment } from '../core/datasets/dataset.ts';
import { type DetectorEntry, detectorEntry } from '../core/detectors/registry.ts';
import type { Explanations } from '../core/detectors/subjects.ts';
import { Fault } from '../core/fault.ts';
import type { Job } from '../core/job.ts';
import type { Outcome } from '../core/llm/ask-all.ts';
import { llmChoiceSchema } from '../core/llm/choice.ts';
import { explainAll, planExplanations } from '../core/llm/explain.ts';
import { borrowFromCopies, explanationKey } from '../core/llm/explanation.ts';
import { estimateTokens, promptName } from '../core/llm/prompt.ts';
import { baseUrlOf } from '../core/llm/providers.ts';
import { ServerLlm } from '../core/llm/server-llm.ts';
import { answerCache } from './answer-cache.ts';
import { tell } from './progress.ts';
import type { ScoreOptions } from './score-options.ts';

async function connect({ llmUrl, llmModel = '', llmTimeout }: ScoreOptions): Promise<ServerLlm> {
  if (!llmUrl) throw new Fault('--llm-model does not say where the model is.', 'Add --llm-url.');
  const choice = llmChoiceSchema.safeParse({
    url: baseUrlOf(llmUrl),
    model: llmModel,
    timeoutSeconds: llmTimeout,
  }).data;
  if (!choice) throw new Fault('--llm-timeout is out of range.', 'Give seconds, up to 3600.');
  const llm = new ServerLlm(choice, process.env.CLONESCOPE_LLM_KEY ?? '', fetch);
  if (llmModel) return llm;
  throw new Fault(
    'No model was chosen.',
    `Add --llm-model. ${llm.host} lists: ${(await llm.listModels()).join(', ')}.`,
  );
}

/** Only what will be scored is worth paying for. */
function scoredFragments({ fragments, pairs }: Dataset): readonly Fragment[] {
  const listed = pairs && new Set(pairs.a);
  for (const index of pairs?.b ?? []) listed?.add(index);
  return listed ? fragments.filter((_, index) => listed.has(index)) : fragments;
}

/** Has the chosen LLM, if any, explain the fragments that came without an explanation. */
export async function explainDataset(dataset: Dataset, options: ScoreOptions, job: Job): Promise<Explanations> {
  const entry = detectorEntry(options.detector);
  const needsThem = ({ needs }: DetectorEntry) => needs.includes('explanations');
  const scored = scoredFragments(dataset);
  const { borrowed: records, rest: missing } = borrowFromCopies(
    scored.filter(({ explanation }) => !explanation),
    dataset.fragments,
  );
  if (options.llmUrl === undefined && options.llmModel === undefined) {
    if (!needsThem(entry) || missing.length < scored.length) return records;
    throw new Fault(
      'The data set has no explanations.',
      'Have an LLM write them, with --llm-url and --llm-model and its key in CLONESCOPE_LLM_KEY.',
    );
  }
  if (![entry, ...(entry.drawsOn ?? []).map(detectorEntry)].some(needsThem)) {
    tell(`The ${entry.id} detector reads no explanations, so nothing is sent to the LLM.`);
    return records;
  }
  const llm = await connect(options);
  const { host, model, identity } = llm;
  const { keepComments } = options;
  const cache = answerCache();
  const plan = await planExplanations(missing, { identity, cache, keepComments }, job);
  const tokens = plan.toAsk.reduce((sum, { messages }) => sum + estimateTokens(messages), 0);
  tell(
    `Explaining ${missing.length} of ${scored.length}: ${plan.toAsk.length} requests to ${host}, about ${tokens} tokens.`,
  );
  if (plan.unstripped > 0) tell(`${plan.unstripped} of them are in no known language, so their comments are sent too.`);
  if (missing.length > 0 && missing.length < scored.length) {
    tell(
      `Explanations from the data set and from ${model} are mixed. They differ in style, which lowers scores between them.`,
    );
  }

  const source = { kind: 'llm', host, model, prompt: promptName(keepComments) } as const;
  let failed = 0;
  const record = (fragments: readonly Fragment[], outcome: Outcome) => {
    for (const { id, code } of fragments) {
      if ('text' in outcome) records.set(explanationKey(code), { status: 'done', text: outcome.text, source });
      else {
        failed++;
        tell(`Failed to explain ${id}: ${outcome.failure}`);
      }
    }
  };
  await explainAll(plan, { llm, cache }, record, job);
  if (failed > 0 && failed === scored.length) throw new Fault('Nothing could be explained.', 'The reasons are above.');
  return records;
}
