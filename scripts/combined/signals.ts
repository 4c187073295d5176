import { join } from 'node:path';
import { folderCache } from '../../src/cli/folder-cache.ts';
import { openAnalysis } from '../../src/cli/open.ts';
import type { DataOptions } from '../../src/cli/options.ts';
import { terminalJob } from '../../src/cli/progress.ts';
import { nodeServices } from '../../src/cli/services.ts';
import { contentKey } from '../../src/core/cache.ts';
import { Label, Split } from '../../src/core/datasets/dataset.ts';
import { SIGNALS, tellingScores } from '../../src/core/detectors/combined/fusion.ts';
import type { Subject } from '../../src/core/detectors/detector.ts';
import { indicesWhere, labelledPairs, selectPairs } from '../../src/core/evaluation/labelled-pairs.ts';
import { cachedScores } from '../../src/core/evaluation/scoring.ts';
import type { Source } from './sources.ts';

export interface ScoredPair {
  /** In the order of `SIGNALS`. */
  readonly scores: readonly number[];
  readonly isClone: boolean;
  readonly subjects: readonly Subject[];
}

const services = { ...nodeServices(), cache: folderCache('.cache/values') };
const job = terminalJob();

/** The source's labelled pairs on one side of its split. Scores are kept on disk, so a second run takes seconds. */
export async function openSource(dataFolder: string, source: Source, side: number) {
  const { dataset, analysis } = await openAnalysis(join(dataFolder, source.name), [], {} as DataOptions, services, job);
  const all = labelledPairs(dataset, []);
  const sideOf = (fragment: number) =>
    Number.parseInt(contentKey('task', source.taskOf?.(dataset.fragments[fragment]))[0], 16) % 2
      ? Split.train
      : Split.test;
  const isOnSide = (pair: number) =>
    source.taskOf ? sideOf(all.a[pair]) === side && sideOf(all.b[pair]) === side : all.split[pair] === side;
  const isUsed = (pair: number) =>
    pair % source.stride === 0 && all.typeNames[all.type[pair]] !== source.leftOutType && isOnSide(pair);
  return { analysis, pairs: selectPairs(all, indicesWhere(all.a.length, isUsed)) };
}

export async function trainingPairs(dataFolder: string, source: Source): Promise<ScoredPair[]> {
  const { analysis, pairs } = await openSource(dataFolder, source, Split.train);
  const columns: Float32Array[] = [];
  for (const signal of SIGNALS) columns.push((await cachedScores(analysis, signal, pairs, job)).scores);
  return Array.from(pairs.label, (label, at) => {
    const [a, b] = [analysis.subjects[pairs.a[at]], analysis.subjects[pairs.b[at]]];
    const scores = columns.map((column) => column[at]);
    return { scores: tellingScores(scores, a, b), isClone: label === Label.clone, subjects: [a, b] };
  });
}
