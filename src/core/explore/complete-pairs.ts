import type { PairSink, Scorer } from '../detectors/detector.ts';
import { Fault } from '../fault.ts';
import { formatCount } from '../format.ts';
import type { Job } from '../job.ts';
import { PairBuffer } from '../pairs/pair-buffer.ts';
import { reaches, type ScoredPairs, type Survey } from '../pairs/survey.ts';
import { standInPairs } from './folded.ts';
import { joinPairs } from './pair-columns.ts';
import type { Sieve } from './sieve.ts';

const MOST_PAIRS = 2_000_000;

/** Every pair from the threshold up that passes the filter. It searches again, for when the survey lists too few. */
export async function completePairs(
  survey: Survey,
  scorer: Scorer,
  sieve: Sieve,
  threshold: number,
  job: Job,
): Promise<ScoredPairs> {
  const found = new PairBuffer();
  const sink: PairSink = {
    add(a, b, score) {
      if (!reaches(Math.max(0, score), threshold) || !sieve.passes(a, b)) return;
      if (found.length === MOST_PAIRS) {
        throw new Fault(
          `More than ${formatCount(MOST_PAIRS)} pairs reach this threshold, which is more than one export holds.`,
          'Raise the threshold or narrow the filters, or export the clusters.',
        );
      }
      found.push(a, b, score);
    },
    addRow(a, others, scores) {
      for (let at = 0; at < others.length; at++) sink.add(a, others[at], scores[at]);
    },
  };
  const abstaining = new Set(survey.abstaining);
  const searched: number[] = [];
  for (const [fragment, first] of survey.foldedInto.entries()) {
    if (first >= 0) sink.add(first, fragment, 1);
    else if (!abstaining.has(fragment) && sieve.admits(fragment)) searched.push(fragment);
  }
  await scorer.search(Uint32Array.from(searched), 0, sink, job);
  return joinPairs(standInPairs(survey, sieve), found.ranked());
}
