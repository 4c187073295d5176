import { guessLanguage } from '../core/code/guess-language.ts';
import type { LanguageId } from '../core/code/language-ids.ts';
import { importOptionsSchema } from '../core/datasets/options.ts';
import { importReportSchema } from '../core/datasets/report.ts';
import { type Comparison, comparisonOf } from '../core/detectors/comparison.ts';
import { detectorEntry } from '../core/detectors/registry.ts';
import type { StudyContent } from '../storage/content-parts.ts';
import { findStudy } from '../storage/studies.ts';
import { type FragmentView, fragmentView } from './fragment-view.ts';
import { asJob } from './jobs.ts';
import { changeContent, openSession, startStudy } from './sessions.ts';

export interface PastedCode {
  readonly code: string;
  readonly language?: LanguageId;
}

const PASTED_NAME = 'Pasted pair';

async function pastedContent(pair: readonly PastedCode[]): Promise<StudyContent> {
  const fragments = await Promise.all(
    pair.map(async ({ code, language }, side) => ({
      id: side === 0 ? 'A' : 'B',
      code,
      language: language ?? (await guessLanguage(code)),
    })),
  );
  return {
    dataset: { unit: 'function', files: [], fragments },
    options: importOptionsSchema.parse({}),
    report: importReportSchema.parse({ format: 'Pasted code' }),
  };
}

export const compareApi = {
  guessLanguage,

  /**
   * Stores two pasted functions as a study, and gives its id. The study of the pair before is used again,
   * unless the user has renamed it or added to it.
   */
  async paste(pair: readonly [PastedCode, PastedCode], earlierId?: string): Promise<string> {
    const content = await pastedContent(pair);
    const earlier = earlierId === undefined ? undefined : await findStudy(earlierId);
    if (earlier?.name === PASTED_NAME && earlier.fragmentCount === 2) {
      await changeContent(await openSession(earlier.id), content);
      return earlier.id;
    }
    const studyId = crypto.randomUUID();
    await startStudy(studyId, PASTED_NAME, content);
    return studyId;
  },

  async fragments(studyId: string, ids: readonly string[]): Promise<FragmentView[]> {
    const session = await openSession(studyId);
    return ids.map((id) => fragmentView(session.dataset, session.indexOf(id)));
  },

  async pair(studyId: string, detector: string, a: string, b: string): Promise<Comparison> {
    const session = await openSession(studyId);
    const { name, readsWholeSet } = detectorEntry(detector);
    const [first, second] = readsWholeSet ? [session.indexOf(a), session.indexOf(b)] : [0, 1];
    const wholeSet = readsWholeSet ? await session.scorer(detector) : undefined;
    return asJob(`Comparing by ${name.toLowerCase()}`, async (job) =>
      comparisonOf(wholeSet ?? (await session.pairAnalysis(a, b).scorer(detector, job)), first, second, job),
    );
  },
};
