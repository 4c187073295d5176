import { createContext, use } from 'react';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';

export const WATCH = ['data', 'explanations'] as const;

/** The variant whose explanations are shown and edited. Outside any, those are the main ones. */
export const VariantContext = createContext<string | undefined>(undefined);

export function useOverview(variant?: string) {
  const { id } = useStudy();
  return useEngine([id, 'explanations', variant], (api) => api.explain.overview(id, variant), { watch: WATCH });
}

/** By the fragment's index or id. */
export function useEntry(fragment: number | string) {
  const { id } = useStudy();
  const variant = use(VariantContext);
  return useEngine([id, 'explanation', fragment, variant], (api) => api.explain.entry(id, fragment, variant), {
    watch: WATCH,
  });
}
