import { join } from 'node:path';
import { folderCache } from '../../src/cli/folder-cache.ts';
import { readInputs } from '../../src/cli/inputs.ts';
import { terminalJob } from '../../src/cli/progress.ts';
import { nodeServices } from '../../src/cli/services.ts';
import { contentKey } from '../../src/core/cache.ts';
import { type Dataset, Label, Split } from '../../src/core/datasets/dataset.ts';
import { importFiles } from '../../src/core/datasets/import.ts';
import { importOptionsSchema } from '../../src/core/datasets/options.ts';
import { Analysis } from '../../src/core/detectors/analysis.ts';
import { SIGNALS } from '../../src/core/detectors/combined/fusion.ts';
import { detectorSettingsSchema } from '../../src/core/detectors/settings.ts';
import { subjectsOf } from '../../src/core/detectors/subjects.ts';
import { labelledPairs } from '../../src/core/evaluation/labelled-pairs.ts';
import { cachedScores } from '../../src/core/evaluation/scoring.ts';

export interface ScoredPair {
  /** In the order of `SIGNALS`. */
  readonly scores: readonly number[];
  readonly isClone: boolean;
  readonly type: string;
  readonly isTrain: boolean;
}

export interface Source {
  readonly name: string;
  /** Its share of the loss, relative to the others. */
  readonly weight: number;
  /** For a set with no split: the task that a fragment solves. Half of the tasks are held out. */
  readonly taskOf?: (fragment: Dataset['fragments'][number]) => string;
  readonly leftOutType?: string;
  /** Every nth pair is used, where scoring all would take long. */
  readonly stride: number;
}

const services = { ...nodeServices(), cache: folderCache('.cache/values') };
const job = terminalJob();

/** The source's labelled pairs, with every signal's score. */
export async function scoredPairs(dataFolder: string, source: Source): Promise<ScoredPair[]> {
  const inputs = await readInputs(join(dataFolder, source.name));
  const { dataset } = await importFiles(inputs, importOptionsSchema.parse({}), services, job);
  const labelled = labelledPairs(dataset, []);
  const splitOf = (index: number) =>
    Number.parseInt(contentKey('task', source.taskOf?.(dataset.fragments[index]))[0], 16) % 2
      ? Split.train
      : Split.test;
  const rows = Array.from(labelled.a, (a, at) => ({
    ends: [a, labelled.b[at]],
    isClone: labelled.label[at] === Label.clone,
    type: labelled.typeNames[labelled.type[at]],
    splits: source.taskOf ? [splitOf(a), splitOf(labelled.b[at])] : [labelled.split[at], labelled.split[at]],
  })).filter(
    ({ type, splits }, at) => at % source.stride === 0 && type !== source.leftOutType && splits[0] === splits[1],
  );

  const column = (end: number) => Uint32Array.from(rows, ({ ends }) => ends[end]);
  const setting = { settings: detectorSettingsSchema.parse({}), template: [], services };
  const analysis = new Analysis(subjectsOf(dataset, new Map()), setting);
  const columns: Float32Array[] = [];
  for (const signal of SIGNALS) {
    columns.push((await cachedScores(analysis, signal, { a: column(0), b: column(1) }, job)).scores);
  }
  return rows.map(({ isClone, type, splits }, at) => ({
    scores: columns.map((scores) => scores[at]),
    isClone,
    type,
    isTrain: splits[0] === Split.train,
  }));
}
