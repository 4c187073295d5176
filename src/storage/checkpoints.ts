import type { OptionValues } from '../core/training/options.ts';
import type { CurvePoint } from '../core/training/trainer.ts';
import { database } from './database.ts';
import { readResult } from './results.ts';
import { writeToStudy } from './studies.ts';

const { results } = database;

export interface RunPlan {
  readonly name: string;
  readonly options: OptionValues;
  /** Of a set with no split of its own: also the half that Evaluate tests on. */
  readonly usesBothHalves: boolean;
}

/** A training run that has not ended. A study keeps one for each detector, among its results. */
interface UnfinishedRun extends RunPlan {
  /** A hash of the data that it trains on. */
  readonly dataKey: string;
  readonly curve: readonly CurvePoint[];
}

// Two rows, so that a screen can show the run without reading its weights.
const runName = (detector: string) => `unfinished run/${detector}`;
const checkpointName = (detector: string) => `checkpoint/${detector}`;

export async function readUnfinishedRun(studyId: string, detector: string): Promise<UnfinishedRun | undefined> {
  return (await readResult<UnfinishedRun>(studyId, runName(detector)))?.value;
}

export async function readCheckpoint(studyId: string, detector: string): Promise<Uint8Array | undefined> {
  return (await readResult<Uint8Array>(studyId, checkpointName(detector)))?.value;
}

export async function putCheckpoint(studyId: string, detector: string, run: UnfinishedRun, bytes: Uint8Array) {
  await writeToStudy(studyId, [results], () =>
    results.bulkPut([
      { studyId, name: runName(detector), key: run.dataKey, value: run },
      { studyId, name: checkpointName(detector), key: run.dataKey, value: bytes },
    ]),
  );
}

export async function deleteCheckpoint(studyId: string, detector: string): Promise<void> {
  const keys = [runName(detector), checkpointName(detector)].map((name) => [studyId, name]);
  await writeToStudy(studyId, [results], () => results.bulkDelete(keys));
}
