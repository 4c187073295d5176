import { sum } from 'd3-array';
import type { Dataset } from '../../core/datasets/dataset.ts';
import type { Scorer } from '../../core/detectors/detector.ts';
import { variantId } from '../../core/detectors/explain/variants.ts';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { explanationOf } from '../../core/detectors/subjects.ts';
import { lineCount } from '../../core/explore/catalogue.ts';
import { PAIR_TYPES, RankedTypes, SYNTAX } from '../../core/explore/pair-types.ts';
import { Fault } from '../../core/fault.ts';
import { formatLimit } from '../../core/format.ts';
import type { Job } from '../../core/job.ts';
import { textOf } from '../../core/llm/explanation.ts';
import { anonymised, anonymousCode, pseudonymsFor } from '../../core/report/anonymise.ts';
import { fitLabels, fitSurvey } from '../../core/report/fit-survey.ts';
import type { Pseudonyms } from '../../core/report/pseudonyms.ts';
import { type Rewrite, withCodeRewritten } from '../../core/report/rewrite-code.ts';
import { readStudy } from '../../storage/studies.ts';
import { studySettingsSchema } from '../../storage/study-settings.ts';
import { listModels } from '../../storage/weights.ts';
import { markedPairs } from '../marked-pairs.ts';
import type { Session } from '../session.ts';
import { labelledCurves } from './curves.ts';
import type { FrozenStudy, ReportOptions } from './frozen-study.ts';

const MOST_CODE = 60e6;

const linesOnly: Rewrite = (code) => `${'.\n'.repeat(lineCount(code) - 1)}.`;

async function sharedDataset(session: Session, options: ReportOptions, pseudonyms: Pseudonyms | undefined, job: Job) {
  const { dataset, explanations } = session;
  if (options.hasCode && sum(dataset.fragments, ({ code }) => code.length) > MOST_CODE) {
    throw new Fault(`A report holds at most ${formatLimit(MOST_CODE)} of code.`, 'Save it without code.');
  }
  const { storedVariant } = detectorEntry(options.detector);
  const fragments = dataset.fragments.map((fragment) => ({
    ...fragment,
    explanation: options.hasCode ? textOf(explanationOf(fragment, explanations, storedVariant)) : undefined,
  }));
  const asShown: Rewrite = (code, language) => (pseudonyms ? anonymousCode(code, language, pseudonyms) : code);
  const shared = await withCodeRewritten({ ...dataset, fragments }, options.hasCode ? asShown : linesOnly, job);
  return pseudonyms ? anonymised(shared, pseudonyms) : shared;
}

function reasonsOf(scorer: Scorer, { fragments }: Dataset, reword: (reason: string) => string) {
  const reasons = fragments.map((_, index) => scorer.abstention(index));
  return Object.fromEntries(reasons.flatMap((reason, index) => (reason ? [[index, reword(reason)]] : [])));
}

/** Each field is chosen by name, so that nothing goes into a report because it happened to lie beside something else. */
export async function freezeStudy(session: Session, options: ReportOptions, job: Job): Promise<FrozenStudy> {
  const { threshold, hasCode, replacesNames } = options;
  const row = await readStudy(session.row.id);
  // A trained detector's notes name the study that it learnt from.
  const studyNames = [row.name, ...(await listModels(options.detector)).map(({ card }) => card.trainedOn)];
  const pseudonyms = replacesNames ? pseudonymsFor(session.dataset, studyNames) : undefined;
  const reword = (text: string) => pseudonyms?.replaceIn(text) ?? text;
  // A reason may quote the code.
  const rewordReason = hasCode ? reword : () => 'The detector gives no score.';
  const isNamedByUser = detectorEntry(options.detector).storedVariant !== undefined;
  const detector = replacesNames && isNamedByUser ? variantId('a variant') : options.detector;

  const dataset = await sharedDataset(session, options, pseudonyms, job);
  const scorer = () => session.scorer(options.detector);
  const survey = await fitSurvey(await session.survey(options.detector), scorer, job);
  const syntax = await session.scorer(SYNTAX);
  const types = await new RankedTypes(survey.pairs, SYNTAX).first(survey.pairs.a.length, syntax, job);
  const { pairs } = session.dataset;
  const view = { thresholds: { [detector]: threshold }, ignoreSameFolder: row.settings.view.ignoreSameFolder };
  return {
    ...{ detector, threshold, hasCode, replacesNames },
    name: replacesNames ? 'Clone report' : row.name,
    madeAt: Date.now(),
    settings: studySettingsSchema.parse({ view }),
    dataset: { ...dataset, pairs: pairs && fitLabels(pairs, survey) },
    marks: await markedPairs(session),
    survey: { ...survey, notes: survey.notes.map(reword) },
    types: Int8Array.from(types, (type) => (type ? PAIR_TYPES.indexOf(type) : -1)),
    abstentions: {
      [detector]: survey.abstaining.length > 0 ? reasonsOf(await scorer(), dataset, rewordReason) : {},
      [SYNTAX]: reasonsOf(syntax, dataset, String),
    },
    curves: await labelledCurves(row.id, options.detector),
  };
}
