import { expose } from 'comlink';
import type { DetectorSettings } from '../../core/detectors/settings.ts';
import { createJob, type Progress } from '../../core/job.ts';
import { type TrainingRequest, trainModel } from '../../core/training/train.ts';
import type { CurvePoint } from '../../core/training/trainer.ts';
import { servicesFor } from '../services.ts';

export interface TrainingListener {
  report(progress: Progress): void;
  onCurve(curve: readonly CurvePoint[]): void;
  saveCheckpoint(checkpoint: Uint8Array): Promise<void>;
}

interface TrainingOrder {
  readonly request: TrainingRequest;
  /** Whose cache is used. */
  readonly studyId: string;
  readonly settings: DetectorSettings;
  readonly keepsCheckpoints: boolean;
  readonly resumeFrom?: Uint8Array;
}

function train(
  { request, studyId, settings, keepsCheckpoints, resumeFrom }: TrainingOrder,
  listener: TrainingListener,
) {
  return trainModel(
    request,
    { settings, services: servicesFor(studyId) },
    {
      job: createJob((progress) => listener.report(progress)),
      onCurve: (curve) => listener.onCurve(curve),
      saveCheckpoint: keepsCheckpoints ? (checkpoint) => listener.saveCheckpoint(checkpoint) : undefined,
      resumeFrom,
    },
  );
}

export type Train = typeof train;

expose(train);
