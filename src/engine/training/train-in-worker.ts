import { proxy, wrap } from 'comlink';
import type { DetectorSettings } from '../../core/detectors/settings.ts';
import { Fault } from '../../core/fault.ts';
import type { TrainedModel } from '../../core/training/model.ts';
import type { TrainingRequest } from '../../core/training/train.ts';
import type { TrainingRun } from '../../core/training/trainer.ts';
import type { Train, TrainingListener } from './worker.ts';

/**
 * `trainModel` in a worker of its own, which leaves the engine free, stops at once on Cancel, and gives its memory back.
 * It stores nothing but cached embeddings, which go to the study's cache.
 */
export async function trainInWorker(
  request: TrainingRequest,
  { studyId, settings }: { studyId: string; settings: DetectorSettings },
  { job, onCurve, saveCheckpoint, resumeFrom }: TrainingRun,
): Promise<TrainedModel> {
  job.signal.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const listener: TrainingListener = {
    report: (progress) => job.report(progress),
    onCurve: (curve) => onCurve?.(curve),
    saveCheckpoint: async (checkpoint) => saveCheckpoint?.(checkpoint),
  };
  const order = { request, studyId, settings, keepsCheckpoints: saveCheckpoint !== undefined, resumeFrom };
  try {
    return await new Promise((resolve, reject) => {
      job.signal.addEventListener('abort', () => reject(job.signal.reason));
      worker.onerror = () => reject(new Fault('The training worker stopped.', 'Reload the page and try again.'));
      wrap<Train>(worker)(order, proxy(listener)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
