import { basename, resolve } from 'node:path';
import { importFiles } from '../core/datasets/import.ts';
import { importOptionsSchema } from '../core/datasets/options.ts';
import { reportLines } from '../core/datasets/report-lines.ts';
import { Analysis } from '../core/detectors/analysis.ts';
import { detectorEntry } from '../core/detectors/registry.ts';
import { detectorSettingsSchema } from '../core/detectors/settings.ts';
import { subjectsOf } from '../core/detectors/subjects.ts';
import { labelledPairs, locateMarks } from '../core/evaluation/labelled-pairs.ts';
import { Fault } from '../core/fault.ts';
import type { Job } from '../core/job.ts';
import type { Explanations } from '../core/llm/explanation.ts';
import type { Services } from '../core/services.ts';
import { ownPairs } from '../core/training/own-pairs.ts';
import { isStudyFile } from '../storage/study-file/name.ts';
import { readInputs } from './inputs.ts';
import { askLlm } from './llm/ask-llm.ts';
import type { DataOptions } from './options.ts';
import { tell } from './progress.ts';
import type { Scoring } from './study-file.ts';
import { withTrainedModels } from './train.ts';

async function readData(path: string, options: DataOptions, services: Services, job: Job): Promise<Scoring> {
  const inputs = await readInputs(path);
  if (inputs.length === 1 && isStudyFile(inputs[0].path))
    return (await import('./study-file.ts')).readStudy(inputs[0], options, services, job);
  const importOptions = importOptionsSchema.parse({ ...options, stripGiveaways: !options.keepGiveaways });
  const { dataset, report } = await importFiles(inputs, importOptions, services, job);
  for (const line of reportLines(report)) tell(line);
  const unknown = new Set(options.takeBack);
  for (const file of report.files) unknown.delete(file.path);
  for (const name of unknown) tell(`There is no file "${name}" to take back. Give its path from inside ${path}.`);
  return { dataset, services };
}

/** Reads the data set, and gets from the options whatever these detectors need to score it. */
export async function openAnalysis(
  path: string,
  detectors: readonly string[],
  options: DataOptions,
  services: Services,
  job: Job,
): Promise<Pick<Scoring, 'dataset' | 'marks' | 'outside'> & { analysis: Analysis }> {
  detectors.forEach(detectorEntry);
  const { dataset, ...own } = await readData(path, options, services, job);
  const template = options.template
    ? (await readData(options.template, { ...options, unit: 'file', takeBack: [] }, services, job)).dataset.files
    : (dataset.template ?? []);
  if (options.template && template.length === 0)
    throw new Fault(`"${options.template}" holds no source files.`, 'Give the starter code itself as --template.');
  const settings = detectorSettingsSchema.parse({ ...own.settings, ...options });
  const explained = async (data: Scoring, askers: readonly string[]) => {
    const analysisOf = (written: Explanations) =>
      new Analysis(subjectsOf(data.dataset, written), { settings, template, services: own.services, written });
    return analysisOf(await askLlm({ dataset: data.dataset, written: data.written, analysisOf }, askers, options, job));
  };
  const readTrainingSet = async (from: string, learners: string[]) => {
    const isSame = resolve(from) === resolve(path);
    const data = isSame ? { dataset, ...own } : await readData(from, options, services, job);
    const { subjects } = await explained(data, learners);
    const indices = new Map(data.dataset.fragments.map(({ id }, index) => [id, index]));
    const marks = locateMarks(data.marks ?? [], (id) => indices.get(id));
    const pairs = isSame ? ownPairs(dataset, marks).pairs : labelledPairs(data.dataset, marks);
    return { trainedOn: basename(resolve(from)), subjects, pairs };
  };
  const untrained = await explained({ dataset, ...own }, detectors);
  const analysis = await withTrainedModels(untrained, detectors, options, readTrainingSet, job);
  return { dataset, analysis, marks: own.marks, outside: own.outside };
}
