import { proxy } from 'comlink';
import { create } from 'zustand';
import type { CurvePoint } from '../../core/training/trainer.ts';
import { engine } from '../../engine/client.ts';
import type { RunPlan } from '../../storage/checkpoints.ts';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';

interface Run {
  readonly isRunning: boolean;
  readonly curve: readonly CurvePoint[];
  readonly error?: unknown;
  /** Goes up whenever the stored checkpoint may have come or gone. */
  readonly turn: number;
}

const NO_RUN: Run = { isRunning: false, curve: [], turn: 0 };

/** By study and detector. A run goes on while the user is on another screen. */
const useRuns = create<Record<string, Run>>(() => ({}));

export function useRun(detector: string) {
  const study = useStudy();
  const key = `${study.id}/${detector}`;
  const run = useRuns((runs) => runs[key] ?? NO_RUN);
  const change = (patch: Partial<Run>) =>
    useRuns.setState((runs) => ({ [key]: { ...(runs[key] ?? NO_RUN), ...patch } }));
  const stored = useEngine(
    [study.id, 'unfinished run', detector, run.turn],
    async (api) => (await api.training.unfinished(study.id, detector)) ?? null,
  );
  const discarding = useEngineAction(async (api) => {
    await api.training.discard(study.id, detector);
    change({ error: undefined, turn: run.turn + 1 });
  });

  /** With no plan, it goes on from the checkpoint. */
  async function start(plan?: RunPlan): Promise<void> {
    change({ isRunning: true, error: undefined, curve: plan ? [] : (stored.data?.curve ?? []) });
    const error = await engine()
      .training.run(
        study.id,
        detector,
        plan,
        proxy((curve) => change({ curve })),
      )
      .catch((failure) => failure);
    change({ isRunning: false, error, turn: run.turn + 1 });
  }

  return {
    isRunning: run.isRunning,
    curve: run.curve,
    error: run.error ?? discarding.error,
    unfinished: run.isRunning ? undefined : (stored.data ?? undefined),
    start,
    discard: () => discarding.mutate(),
  };
}
