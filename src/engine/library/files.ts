import sampleUrl from '../../../samples/sample.clonescope?url&no-inline';
import type { InputFile } from '../../core/datasets/input.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { fromPortable, toPortable } from '../../storage/portable.ts';
import { addSnapshot, readSnapshot } from '../../storage/snapshots.ts';
import { findStudy } from '../../storage/studies.ts';
import { readStudyFile } from '../../storage/study-file/read.ts';
import { writeStudyFile } from '../../storage/study-file/write.ts';

const SAMPLE_ID = 'sample';

export async function exportFile(studyId: string, job: Job): Promise<Blob> {
  return writeStudyFile(toPortable(await readSnapshot(studyId, job)), job);
}

export async function importFile(input: InputFile, studyId: string, job: Job): Promise<string> {
  await addSnapshot(fromPortable(await readStudyFile(input, job), studyId), job);
  return studyId;
}

/** The sample has one id, so opening it again leads to the same study. */
export async function openSample(job: Job): Promise<string> {
  if (await findStudy(SAMPLE_ID)) return SAMPLE_ID;
  const response = await fetch(sampleUrl).catch(() => undefined);
  if (!response?.ok) throw new Fault('The sample could not be fetched.', 'Check the connection and try again.');
  return importFile({ path: 'the sample', blob: await response.blob() }, SAMPLE_ID, job);
}
