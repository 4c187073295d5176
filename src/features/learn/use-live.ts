import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { DetectorEntry } from '../../core/detectors/registry.ts';
import { isCancellation } from '../../core/job.ts';
import { isLight } from '../../core/lessons/detectors.ts';
import type { Step } from '../../core/lessons/lesson.ts';
import { engine } from '../../engine/client.ts';
import { quickEngine } from '../../engine/learn/quick-client.ts';
import type { QuickEngine } from '../../engine/learn/quick-worker.ts';
import { useEngine } from '../study/use-engine.ts';

export type Pair = Step['pair'];

/** The last answer stays on screen until the next is there. */
export function useQuick<T>(key: readonly unknown[], ask: (quick: QuickEngine) => Promise<T>) {
  return useQuery({
    queryKey: ['lesson', ...key],
    queryFn: () => ask(quickEngine()),
    placeholderData: keepPreviousData,
  });
}

export const useSyntax = (pair: Pair) => useQuick(['syntax', pair], (quick) => quick.syntax(pair));

const PAUSE_MS = 200;

/** The value as it was at the last pause in typing. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Whether the user has ever asked for the download. */
export const useWantsModel = create(persist(() => ({ isWanted: false }), { name: 'clonescope-lesson-model' }));

export function useModel() {
  const { isWanted } = useWantsModel();
  return useEngine([null, 'lesson model'], (api) => api.learn.getModel(), { watch: [], enabled: isWanted });
}

export function useSlowComparison(detector: DetectorEntry, pair: Pair) {
  const { isSuccess: hasModel } = useModel();
  return useQuery({
    queryKey: ['lesson', 'comparison', detector.id, pair],
    queryFn: () => engine().learn.compare(pair, detector.id),
    enabled: hasModel || isLight(detector),
    placeholderData: keepPreviousData,
    // An edit cancels the work, and undoing it at once wants that work again. Only a query on screen is retried.
    retry: (count, error) => count < 3 && isCancellation(error),
    retryDelay: 50,
  });
}
