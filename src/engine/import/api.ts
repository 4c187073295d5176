import type { Unit } from '../../core/datasets/dataset.ts';
import type { Circumstances } from '../../core/datasets/import.ts';
import type { InputFile } from '../../core/datasets/input.ts';
import { type ImportOptions, importOptionsSchema, type Roles } from '../../core/datasets/options.ts';
import { stemOf } from '../../core/datasets/paths.ts';
import type { ImportReport, TableReport } from '../../core/datasets/report.ts';
import { faultLines } from '../../core/datasets/report-lines.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { isStudyFile } from '../../storage/study-file/name.ts';
import { asJob } from '../jobs.ts';
import { libraryApi } from '../library/api.ts';
import { servicesFor } from '../services.ts';
import type { Session } from '../session.ts';
import { changeContent, openSession, startStudy } from '../sessions.ts';

/** Resolves to undefined where the user cancels. */
export type AskColumns = (tables: TableReport[]) => Promise<Roles[] | undefined>;

export interface FilesOverview {
  readonly report: ImportReport;
  readonly options: ImportOptions;
  readonly unit: Unit;
  readonly sourceCount: number;
  readonly foldersAreProblems: boolean;
  readonly template: readonly string[];
}

/** Handles on the files of each study's imports in this tab. What was left out is never stored. */
const inputsByStudy = new Map<string, (readonly InputFile[])[]>();

async function read(
  studyId: string,
  inputs: readonly InputFile[],
  options: ImportOptions,
  job: Job,
  ask?: AskColumns,
  more?: Circumstances,
) {
  const { importFiles } = await import('../../core/datasets/import.ts');
  const confirm = async (tables: TableReport[]) =>
    (await ask?.(tables)) ?? Promise.reject(new DOMException('The import was cancelled.', 'AbortError'));
  return importFiles(inputs, options, servicesFor(studyId), job, { ...more, confirm: ask && confirm });
}

async function save(job: Job, store: () => Promise<void>): Promise<void> {
  await job.breathe();
  job.report({ stage: 'Saving', done: 0, total: 0 });
  await store();
}

function change(
  studyId: string,
  title: string,
  next: (session: Session, job: Job) => Promise<Partial<Session['content']>>,
) {
  return asJob(title, async (job) => {
    const session = await openSession(studyId);
    const content = { ...session.content, ...(await next(session, job)) };
    await save(job, () => changeContent(session, content));
  });
}

function nameFor(inputs: readonly InputFile[]): string {
  const tops = [...new Set(inputs.map(({ path }) => path.split('/')[0]))];
  if (tops.length > 1) return `${tops[0]} and ${tops.length - 1} more`;
  return inputs[0].path.includes('/') ? tops[0] : stemOf(tops[0]);
}

export const importApi = {
  /** Makes a new study, and resolves to its id. */
  start(inputs: readonly InputFile[], chosen: Partial<ImportOptions>, ask?: AskColumns): Promise<string> {
    if (inputs.length === 1 && isStudyFile(inputs[0].path)) return libraryApi.importFile(inputs[0]);
    return asJob('Importing', async (job) => {
      const studyId = crypto.randomUUID();
      const options = importOptionsSchema.parse(chosen);
      const imported = await read(studyId, inputs, options, job, ask);
      await save(job, () => startStudy(studyId, nameFor(inputs), { ...imported, options }));
      inputsByStudy.set(studyId, [inputs]);
      return studyId;
    });
  },

  async add(studyId: string, inputs: readonly InputFile[], ask?: AskColumns): Promise<void> {
    await change(studyId, 'Adding files', ({ content }, job) =>
      read(studyId, inputs, content.options, job, ask, { earlier: content }),
    );
    inputsByStudy.set(studyId, [...(inputsByStudy.get(studyId) ?? []), inputs]);
  },

  /** Resolves to the paths that are not among the files at hand. The user gives those again, as `givenAgain`. */
  async takeBack(
    studyId: string,
    paths: string[],
    givenAgain?: readonly InputFile[],
    ask?: AskColumns,
  ): Promise<string[]> {
    const batches = [...(inputsByStudy.get(studyId) ?? []), ...(givenAgain ? [givenAgain] : [])];
    if (batches.length === 0) return paths;
    let missing = paths;
    await change(studyId, 'Taking files back', async ({ content }, job) => {
      let earlier = { dataset: content.dataset, report: content.report };
      for (const inputs of batches) {
        const options = { ...content.options, takeBack: missing };
        earlier = await read(studyId, inputs, options, job, ask, { earlier, onlyTakenBack: true });
        const stillOut = new Set(earlier.report.files.filter((file) => file.canTakeBack).map((file) => file.path));
        missing = missing.filter((path) => stillOut.has(path));
      }
      return earlier;
    });
    inputsByStudy.set(studyId, batches);
    return missing;
  },

  setOptions(studyId: string, patch: Partial<ImportOptions>): Promise<void> {
    return change(studyId, 'Applying the options', async ({ content, services }, job) => {
      const { reshape } = await import('../../core/datasets/reshape.ts');
      const options = importOptionsSchema.parse({ ...content.options, ...patch });
      return { ...(await reshape(content, options, services, job)), options };
    });
  },

  /** Resolves to sentences on the files that were left out. */
  async addTemplate(studyId: string, inputs: readonly InputFile[]): Promise<string[]> {
    let leftOut: string[] = [];
    await change(studyId, 'Adding template code', async ({ dataset }, job) => {
      const added = await read(
        studyId,
        inputs,
        importOptionsSchema.parse({ unit: 'file', folderPerProblem: 'no' }),
        job,
      );
      if (added.dataset.files.length === 0)
        throw new Fault('These are not source files.', 'Give the starter code itself.');
      leftOut = faultLines(added.report);
      const byPath = new Map([...(dataset.template ?? []), ...added.dataset.files].map((file) => [file.path, file]));
      return { dataset: { ...dataset, template: [...byPath.values()] } };
    });
    return leftOut;
  },

  removeTemplate(studyId: string, path: string): Promise<void> {
    return change(studyId, 'Removing template code', async ({ dataset }) => ({
      dataset: { ...dataset, template: dataset.template?.filter((file) => file.path !== path) },
    }));
  },

  async overview(studyId: string): Promise<FilesOverview> {
    const { dataset, options, report } = (await openSession(studyId)).content;
    return {
      report,
      options,
      unit: dataset.unit,
      sourceCount: dataset.files.length,
      foldersAreProblems: dataset.files.some(({ group }) => group !== undefined),
      template: dataset.template?.map(({ path }) => path) ?? [],
    };
  },
};
