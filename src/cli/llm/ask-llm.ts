import type { Dataset } from '../../core/datasets/dataset.ts';
import type { Analysis } from '../../core/detectors/analysis.ts';
import { detectorEntry, readsExplanations } from '../../core/detectors/registry.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { type Explanations, isJudgementKey } from '../../core/llm/explanation.ts';
import { tell } from '../progress.ts';
import { explainMissing, explanationsAtHand } from './explain.ts';
import type { LlmOptions } from './options.ts';

const HOW = 'with --llm-url and --llm-model and its key in CLONESCOPE_LLM_KEY.';

interface Scene {
  readonly dataset: Dataset;
  /** What a study file brought. */
  readonly written?: Explanations;
  analysisOf(written: Explanations): Analysis;
}

/** Gets from the chosen LLM, if any, the explanations and judgements that these detectors read. */
export async function askLlm(scene: Scene, detectors: readonly string[], options: LlmOptions, job: Job) {
  const { dataset } = scene;
  const written = new Map(scene.written);
  const add = (records: Explanations) => {
    for (const [key, record] of records) written.set(key, record);
  };
  const judges = detectors.some((id) => detectorEntry(id).needs.includes('judgements'));
  const readers = [...detectors, ...(judges && options.top ? [options.topOf] : [])]
    .map(detectorEntry)
    .filter(({ id, storedVariant }) => readsExplanations(id) && storedVariant === undefined);
  const atHand = readers.length > 0 ? explanationsAtHand(dataset, written, options) : undefined;
  if (atHand) add(atHand.records);

  if (options.llmUrl === undefined && options.llmModel === undefined) {
    if (options.dryRun) throw new Fault('--dry-run has no LLM to show requests for.', 'Add --llm-url and --llm-model.');
    if (
      atHand?.missing.length === atHand?.scored.length &&
      readers.some(({ needs }) => needs.includes('explanations'))
    ) {
      throw new Fault('There are no explanations to compare.', `Have an LLM write them, ${HOW}`);
    }
    if (judges && ![...written.keys()].some(isJudgementKey)) {
      throw new Fault('No pair has been judged.', `Have an LLM judge them, ${HOW}`);
    }
    return written;
  }
  if (atHand || judges) {
    const asker = await (await import('./asker.ts')).askerFor(options);
    if (atHand) add(await explainMissing(dataset, atHand, options, asker, job));
    if (judges) {
      const { judgePairs } = await import('./judge.ts');
      add(await judgePairs(dataset, scene.analysisOf(new Map(written)), options, asker, job));
    }
  } else tell(`Nothing is sent to the LLM: ${detectors.join(', ')} has no use for it.`);
  if (options.dryRun) await new Promise(() => process.stdout.write('', () => process.exit()));
  return written;
}
