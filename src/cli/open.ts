import type { Dataset } from '../core/datasets/dataset.ts';
import { importFiles } from '../core/datasets/import.ts';
import { importOptionsSchema } from '../core/datasets/options.ts';
import { reportLines } from '../core/datasets/report-lines.ts';
import { Analysis } from '../core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../core/detectors/settings.ts';
import { subjectsOf } from '../core/detectors/subjects.ts';
import type { Job } from '../core/job.ts';
import type { Services } from '../core/services.ts';
import { isStudyFile } from '../storage/study-file/name.ts';
import { explainDataset } from './explain.ts';
import { readInputs } from './inputs.ts';
import type { DataOptions } from './options.ts';
import { tell } from './progress.ts';
import type { Scoring } from './study-file.ts';

async function readData(path: string, options: DataOptions, services: Services, job: Job): Promise<Scoring> {
  const inputs = await readInputs(path);
  if (inputs.length === 1 && isStudyFile(inputs[0].path))
    return (await import('./study-file.ts')).readStudy(inputs[0], options, services, job);
  const importOptions = importOptionsSchema.parse({ ...options, stripGiveaways: !options.keepGiveaways });
  const { dataset, report } = await importFiles(inputs, importOptions, services, job);
  for (const line of reportLines(report)) tell(line);
  return { dataset, services };
}

/** Reads the data set, and gets from the options whatever these detectors need to score it. */
export async function openAnalysis(
  path: string,
  detectors: readonly string[],
  options: DataOptions,
  services: Services,
  job: Job,
): Promise<{ dataset: Dataset; analysis: Analysis }> {
  const { dataset, ...own } = await readData(path, options, services, job);
  if (options.train) {
    await readData(options.train, options, services, job);
    tell(`The ${detectors[0]} detector learns nothing, so --train does not change its scores.`);
  }
  const template = options.template
    ? (await readData(options.template, { ...options, unit: 'file' }, services, job)).dataset.files
    : (dataset.template ?? []);
  const settings = detectorSettingsSchema.parse({ ...own.settings, ...options });
  const explanations = await explainDataset(dataset, { ...options, path, detector: detectors[0] }, job);
  const analysis = new Analysis(subjectsOf(dataset, explanations), { settings, template, services: own.services });
  return { dataset, analysis };
}
