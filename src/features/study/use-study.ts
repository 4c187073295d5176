import { createContext, use } from 'react';
import { useSearchParams } from 'react-router';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { defaultThreshold, studyDetectors } from '../../core/detectors/registry.ts';
import type { StudySummary } from '../../engine/study.ts';
import type { StudyRow } from '../../storage/database.ts';
import { useEngineAction } from './use-engine.ts';

export type OpenStudy = StudyRow & StudySummary;

export const StudyContext = createContext<OpenStudy | undefined>(undefined);

/** The study that the screen is in, kept up to date. */
export function useStudy(): OpenStudy {
  const study = use(StudyContext);
  if (!study) throw new Error('useStudy is only for screens inside a StudyProvider.');
  return study;
}

/** The study that the rail leads to from screens that have none. */
export const useLastStudy = create(persist(() => ({ id: null as string | null }), { name: 'clonescope-last-study' }));

/** The detector that the address names, else the one last chosen in this study, else the best that is ready. */
export function useDetector(): [detector: string, choose: (detector: string) => void] {
  const study = useStudy();
  const [parameters, setParameters] = useSearchParams();
  const store = useEngineAction((api, detector: string) => api.study.setViewSettings(study.id, { detector }));
  const mostlyExplained = 2 * study.explainedCount > study.fragmentCount;
  const offered = studyDetectors(study.settings.detectors);
  const wishes = [parameters.get('detector'), study.settings.view.detector, mostlyExplained ? 'explain' : 'syntax'];
  const detector = wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? offered[0].id;
  const choose = (chosen: string) => {
    store.mutate(chosen);
    setParameters((current) => new URLSearchParams({ ...Object.fromEntries(current), detector: chosen }));
  };
  return [detector, choose];
}

/** Thresholds moved in this tab, by study and detector. They answer a drag before storage has. */
const useMovedThresholds = create<Record<string, number>>(() => ({}));
const pendingSaves = new Map<string, number>();
const SAVE_AFTER_MS = 200;

/** The one threshold that all of a study's screens share for this detector, in steps of 0.001. */
export function useThreshold(detector: string): [threshold: number, move: (threshold: number) => void] {
  const study = useStudy();
  const key = `${study.id}/${detector}/${study.settings.detectors.trainedModels[detector]?.id}`;
  const moved = useMovedThresholds((thresholds) => thresholds[key]);
  const store = useEngineAction((api, threshold: number) =>
    api.study.setViewSettings(study.id, { thresholds: { [detector]: threshold } }),
  );
  const move = (wanted: number) => {
    const threshold = Math.round(Math.min(1, Math.max(0, wanted)) * 1000) / 1000;
    useMovedThresholds.setState({ [key]: threshold });
    // A single change is stored at once, so that a reload finds it, and a drag when it pauses.
    const isDrag = pendingSaves.has(key);
    if (!isDrag) store.mutate(threshold);
    const atPause = () => {
      pendingSaves.delete(key);
      if (isDrag) store.mutate(threshold);
    };
    clearTimeout(pendingSaves.get(key));
    pendingSaves.set(key, window.setTimeout(atPause, SAVE_AFTER_MS));
  };
  return [
    moved ?? study.settings.view.thresholds[detector] ?? defaultThreshold(detector, study.settings.detectors),
    move,
  ];
}
