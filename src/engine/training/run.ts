import { detectorEntry } from '../../core/detectors/registry.ts';
import { Fault } from '../../core/fault.ts';
import type { CurvePoint } from '../../core/training/trainer.ts';
import {
  deleteCheckpoint,
  putCheckpoint,
  type RunPlan,
  readCheckpoint,
  readUnfinishedRun,
} from '../../storage/checkpoints.ts';
import { addModel } from '../../storage/weights.ts';
import { asJob } from '../jobs.ts';
import { studyData } from './study-data.ts';
import { trainInWorker } from './train-in-worker.ts';

/** A small network adds points faster than a chart is drawn. */
const REDRAW_MS = 250;

/** Trains on the study, stores the model and puts it to use. With no plan, it goes on with the unfinished run. */
export function runTraining(
  studyId: string,
  detector: string,
  plan: RunPlan | undefined,
  onCurve: (curve: readonly CurvePoint[]) => void,
): Promise<void> {
  const title = `Training ${detectorEntry(detector).name}`;
  return asJob(title, (job) =>
    // Two tabs would write over each other's checkpoints.
    navigator.locks.request(`training ${studyId} ${detector}`, { ifAvailable: true }, async (lock) => {
      if (!lock)
        throw new Fault('Another tab is training this detector on this study.', 'Wait for it, or cancel it there.');
      const stored = plan ? undefined : await readUnfinishedRun(studyId, detector);
      const run = plan ?? stored;
      if (!run) throw new Fault('That run has been discarded or finished in another tab.', 'Start a new one.');
      const { request, settings, dataKey } = await studyData(studyId, detector, run.usesBothHalves);
      if (stored && stored.dataKey !== dataKey) {
        throw new Fault(
          "The study's code, labels or explanations have changed since this run began.",
          'Start a new one.',
        );
      }
      const { name, options } = run;
      let isDrawPending = false;
      let curve: readonly CurvePoint[] = [];
      const model = await trainInWorker(
        { ...request, options },
        { studyId, settings },
        {
          job,
          onCurve(points) {
            curve = points;
            if (isDrawPending) return;
            isDrawPending = true;
            setTimeout(() => {
              isDrawPending = false;
              onCurve(curve);
            }, REDRAW_MS);
          },
          resumeFrom: plan ? undefined : await readCheckpoint(studyId, detector),
          saveCheckpoint: (bytes) => putCheckpoint(studyId, detector, { ...run, dataKey, curve }, bytes),
        },
      );
      await addModel(studyId, { ...model, name });
      await deleteCheckpoint(studyId, detector);
    }),
  );
}
