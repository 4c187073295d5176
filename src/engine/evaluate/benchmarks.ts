import type { Benchmark } from '../../core/evaluation/benchmark.ts';
import { type Remarks, remarksOf } from '../../core/evaluation/scoring.ts';
import { readExplanations } from '../../storage/explanations.ts';
import { readOutside } from '../../storage/outside-scores.ts';
import { putResult, readResult } from '../../storage/results.ts';
import { readContent } from '../../storage/studies.ts';
import { markedPairs } from '../marked-pairs.ts';
import { Session } from '../session.ts';
import { trainInWorker } from '../training/train-in-worker.ts';

/** They are stored, so that a reload shows stored scores without preparing their detector. */
async function storedRemarks(session: Session, detector: string): Promise<Remarks> {
  const { row, analysis } = session;
  const [name, key] = [`remarks/${detector}`, `${await analysis.resultKey(detector)} ${analysis.subjects.length}`];
  const stored = await readResult<Remarks>(row.id, name);
  if (stored?.key === key) return stored.value;
  const scorer = await session.scorer(detector);
  const value = remarksOf(scorer, analysis);
  if (!scorer.isProvisional) await putResult(row, name, { key, value });
  return value;
}

export async function benchmarkOf(session: Session): Promise<Benchmark> {
  const { row, dataset, analysis } = session;
  return {
    name: row.name,
    dataset,
    analysis,
    marks: await markedPairs(session),
    outside: await readOutside(row.id),
    async score(detector, pairs) {
      const scores = await session.scores(detector, 'labelled', pairs);
      return { scores, ...(await storedRemarks(session, detector)) };
    },
    train: (request, job) => trainInWorker(request, { studyId: row.id, settings: analysis.settings }, { job }),
  };
}

/** A study beside the one that is open. */
export async function readBenchmark(studyId: string): Promise<Benchmark> {
  const { row, content } = await readContent(studyId);
  return benchmarkOf(new Session(row, content, await readExplanations(studyId)));
}
