import type { Dataset, Fragment } from '../../core/datasets/dataset.ts';
import { explanationOf } from '../../core/detectors/subjects.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { explanationDraft } from '../../core/llm/explain.ts';
import { borrowFromCopies, type ExplanationRecord, type Explanations, recordKey } from '../../core/llm/explanation.ts';
import { recipeName } from '../../core/llm/recipe.ts';
import { sourceOf } from '../../core/llm/sent-code.ts';
import { tell } from '../progress.ts';
import type { Asker } from './asker.ts';
import type { LlmOptions } from './options.ts';

const NOT_ASKED: ExplanationRecord = { status: 'failed', reason: 'It was not asked for.' };

/** Only what will be scored is worth paying for. */
function scoredFragments({ fragments, pairs }: Dataset): readonly Fragment[] {
  const listed = pairs && new Set(pairs.a);
  for (const index of pairs?.b ?? []) listed?.add(index);
  return listed ? fragments.filter((_, index) => listed.has(index)) : fragments;
}

/** Whether the options name a variant, whose explanations take the place of any that the data set has. */
const namesVariant = ({ prompt, promptFile, hideName, run }: LlmOptions): boolean =>
  [prompt, promptFile, hideName, run].some((option) => option !== undefined);

/** The explanations that need no LLM, and the fragments that are left. */
export function explanationsAtHand(dataset: Dataset, written: Explanations, options: LlmOptions) {
  const scored = scoredFragments(dataset);
  if (namesVariant(options)) {
    return { scored, missing: scored, records: new Map(scored.map((fragment) => [recordKey(fragment), NOT_ASKED])) };
  }
  const lacking = scored.filter((fragment) => explanationOf(fragment, written)?.status !== 'done');
  const { borrowed, rest } = borrowFromCopies(lacking, dataset.fragments);
  return { scored, missing: rest, records: borrowed };
}

export async function explainMissing(
  dataset: Dataset,
  { scored, missing }: { scored: readonly Fragment[]; missing: readonly Fragment[] },
  { run }: LlmOptions,
  asker: Asker,
  job: Job,
): Promise<Explanations> {
  const { recipe, llm } = asker;
  if (missing.length > 0 && missing.length < scored.length) {
    tell(
      `Explanations from the data set and from ${llm.model} are mixed. They differ in style, which lowers scores between them.`,
    );
  }
  const errands = missing.map((fragment) => ({
    key: recordKey(fragment),
    title: fragment.id,
    draft: () => explanationDraft(sourceOf(fragment, dataset), recipe, run),
  }));
  const records = await asker.ask('explain', errands, recipeName(recipe), job);
  if (scored.every((fragment) => records.get(recordKey(fragment))?.status === 'failed')) {
    throw new Fault('Nothing could be explained.', 'The reasons are above.');
  }
  return records;
}
