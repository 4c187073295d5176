import { Label, type ListedPairs } from '../datasets/dataset.ts';
import type { Scorer } from '../detectors/detector.ts';
import { indicesWhere, selectPairs } from '../evaluation/labelled-pairs.ts';
import { listsEverything } from '../explore/tiles.ts';
import type { Job } from '../job.ts';
import { surveyAllPairs } from '../pairs/all-pairs.ts';
import { PairCollector } from '../pairs/collector.ts';
import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { pairKey } from '../pairs/pair-key.ts';
import type { Survey } from '../pairs/survey.ts';

/** Each fragment's nearest neighbours come on top. */
const MOST_PAIRS = 100_000;

async function completed(survey: Survey, scorer: Scorer, job: Job): Promise<Survey> {
  const tile = scorer.tile?.bind(scorer);
  if (!tile) return survey;
  const search: Scorer['search'] = async (subjects, _firstNew, sink) => {
    const scores = await tile(subjects, subjects);
    for (const [row, subject] of subjects.entries()) {
      sink.addRow(subject, subjects.subarray(0, row), scores.subarray(row * subjects.length));
    }
    return 0;
  };
  return surveyAllPairs(Object.assign(Object.create(scorer), { search }), survey.size, job);
}

/** A report cannot ask the detector for more. So a small survey gains the pairs that it lacks; a large one is thinned. */
export async function fitSurvey(survey: Survey, scorer: () => Promise<Scorer>, job: Job): Promise<Survey> {
  const { size } = survey;
  if ((size * (size - 1)) / 2 > MOST_PAIRS)
    return { ...survey, ...new PairCollector(size, survey, MOST_PAIRS).finish() };
  return listsEverything(survey) ? survey : completed(survey, await scorer(), job);
}

/** Of many labels, those of the survey's pairs and enough others to link the same clones. Type names are left out. */
export function fitLabels(labelled: ListedPairs, { pairs, size }: Survey): ListedPairs {
  const { a, b, label } = labelled;
  const listed = new Set(Array.from(pairs.a, (first, rank) => pairKey(first, pairs.b[rank], size)));
  const linked = new DisjointSets(size);
  const kept = indicesWhere(a.length, (at) => {
    const links = label[at] === Label.clone && linked.join(a[at], b[at]);
    return a.length <= MOST_PAIRS || links || listed.has(pairKey(a[at], b[at], size));
  });
  return { ...selectPairs(labelled, kept), type: new Uint16Array(kept.length), typeNames: [''] };
}
