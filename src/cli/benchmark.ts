import { basename, resolve } from 'node:path';
import type { Benchmark } from '../core/evaluation/benchmark.ts';
import { locateMarks } from '../core/evaluation/labelled-pairs.ts';
import { OUTSIDE_PREFIX } from '../core/evaluation/outside-scores.ts';
import type { Job } from '../core/job.ts';
import type { Services } from '../core/services.ts';
import { openAnalysis } from './open.ts';
import type { DataOptions } from './options.ts';
import { trainInTerminal } from './train.ts';

export async function openBenchmark(
  path: string,
  detectors: readonly string[],
  options: DataOptions,
  services: Services,
  job: Job,
): Promise<Benchmark> {
  const own = detectors.filter((id) => !id.startsWith(OUTSIDE_PREFIX));
  const { dataset, analysis, marks = [], outside = [] } = await openAnalysis(path, own, options, services, job);
  const indices = new Map(dataset.fragments.map(({ id }, index) => [id, index]));
  return {
    dataset,
    analysis,
    outside,
    marks: locateMarks(marks, (id) => indices.get(id)),
    name: basename(resolve(path)),
    train: (request, training) => trainInTerminal(request, analysis, training),
  };
}
