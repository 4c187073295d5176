import type { Dataset } from '../../core/datasets/dataset.ts';
import type { Analysis } from '../../core/detectors/analysis.ts';
import { Fault } from '../../core/fault.ts';
import { formatCount } from '../../core/format.ts';
import type { Job } from '../../core/job.ts';
import type { Explanations } from '../../core/llm/explanation.ts';
import { JUDGE_PROMPT_NAME, judgementDraft } from '../../core/llm/judge.ts';
import { listedPairsToJudge, MAX_JUDGED_PAIRS, type PairToJudge, pairsToJudge } from '../../core/llm/pairs-to-judge.ts';
import { withTreatment } from '../../core/llm/recipe.ts';
import { sourceOf } from '../../core/llm/sent-code.ts';
import { surveyAllPairs } from '../../core/pairs/all-pairs.ts';
import { everyPair } from '../../core/pairs/every-pair.ts';
import type { Asker } from './asker.ts';
import type { LlmOptions } from './options.ts';

/** Pairs grow as the square of the functions, so past this many nobody is taken to have meant to pay for all. */
const MAX_UNLISTED_PAIRS = 1000;

async function pairsOf(dataset: Dataset, analysis: Analysis, options: LlmOptions, job: Job): Promise<PairToJudge[]> {
  const { fragments, pairs } = dataset;
  const { top, topOf, maxRequests = MAX_UNLISTED_PAIRS } = options;
  if (top !== undefined) {
    const scorer = await analysis.scorer(topOf, job);
    const count = Math.min(top, MAX_JUDGED_PAIRS);
    if (!pairs) return pairsToJudge(fragments, [(await surveyAllPairs(scorer, fragments.length, job)).pairs], count);
    const scores = await scorer.score(pairs, job);
    const ranked = Uint32Array.from(scores.keys())
      .filter((at) => !Number.isNaN(scores[at]))
      .sort((one, other) => scores[other] - scores[one]);
    return pairsToJudge(fragments, [{ a: ranked.map((at) => pairs.a[at]), b: ranked.map((at) => pairs.b[at]) }], count);
  }
  if (pairs) return listedPairsToJudge(fragments, [pairs]);
  const count = (fragments.length * (fragments.length - 1)) / 2;
  if (count > Math.min(maxRequests, MAX_JUDGED_PAIRS)) {
    throw new Fault(
      `The data set lists no pairs, and judging all of them would take ${formatCount(count)} requests.`,
      "Add --top to judge another detector's top pairs, or allow up to 100,000 with --max-requests.",
    );
  }
  return listedPairsToJudge(fragments, [...everyPair(fragments.length, MAX_JUDGED_PAIRS)]);
}

export async function judgePairs(
  dataset: Dataset,
  analysis: Analysis,
  options: LlmOptions,
  asker: Asker,
  job: Job,
): Promise<Explanations> {
  const { recipe } = asker;
  const errands = (await pairsOf(dataset, analysis, options, job)).map(({ key, a, b }) => ({
    key,
    title: `${a.id} and ${b.id}`,
    draft: () => judgementDraft(sourceOf(a, dataset), sourceOf(b, dataset), recipe),
  }));
  const records = await asker.ask('judge', errands, withTreatment(JUDGE_PROMPT_NAME, recipe), job);
  if (records.size > 0 && [...records.values()].every(({ status }) => status === 'failed')) {
    throw new Fault('No pair could be judged.', 'The reasons are above.');
  }
  return records;
}
