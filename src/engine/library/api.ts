import type { InputFile } from '../../core/datasets/input.ts';
import { copyStudy, studyBytes } from '../../storage/snapshots.ts';
import { renameStudy } from '../../storage/studies.ts';
import { asJob } from '../jobs.ts';
import { remove, undoable, undoRemoval } from './undo.ts';

const files = () => import('./files.ts');

export const libraryApi = {
  bytes: studyBytes,
  rename: renameStudy,
  copy: (studyId: string) => asJob('Copying the study', (job) => copyStudy(studyId, job)),
  remove,
  undoable,
  undoRemoval,

  exportFile: (studyId: string): Promise<Blob> =>
    asJob('Saving the study to a file', async (job) => (await files()).exportFile(studyId, job)),

  /** Adds the file as a new study, and gives its id. */
  importFile: (input: InputFile): Promise<string> =>
    asJob('Importing the study', async (job) => (await files()).importFile(input, crypto.randomUUID(), job)),

  openUrl: (path: string, page: string): Promise<string> =>
    asJob('Opening the study', async (job) => (await import('./study-by-url.ts')).openStudyByUrl(path, page, job)),

  openSample: (): Promise<string> => asJob('Opening the sample', async (job) => (await files()).openSample(job)),
};
