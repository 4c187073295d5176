import { create } from 'zustand';
import { engine } from '../../engine/client.ts';
import type { RunRequest } from '../../engine/explain/request.ts';
import type { RunReport } from '../../engine/explain/run.ts';

interface LastRun {
  readonly request: RunRequest;
  readonly report?: RunReport;
  readonly error?: unknown;
}

/** By study. A run outlives the dialog that started it, and the screen too. */
const useRuns = create<Record<string, LastRun | undefined>>(() => ({}));

export async function startRun(studyId: string, request: RunRequest, key: string): Promise<void> {
  useRuns.setState({ [studyId]: { request } });
  try {
    const report = await engine().explain.run(studyId, request, key);
    useRuns.setState({ [studyId]: { request, report } });
  } catch (error) {
    useRuns.setState({ [studyId]: { request, error } });
  }
}

export function dismissRun(studyId: string): void {
  useRuns.setState({ [studyId]: undefined });
}

export function useLastRun(studyId: string): LastRun | undefined {
  return useRuns((runs) => runs[studyId]);
}

export function useIsRunning(studyId: string): boolean {
  const run = useLastRun(studyId);
  return run !== undefined && !run.report && !run.error;
}
