import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';

export const WATCH = ['data', 'explanations'] as const;

export function useOverview() {
  const { id } = useStudy();
  return useEngine([id, 'explanations'], (api) => api.explain.overview(id), { watch: WATCH });
}

/** By the fragment's index or id. */
export function useEntry(fragment: number | string) {
  const { id } = useStudy();
  return useEngine([id, 'explanation', fragment], (api) => api.explain.entry(id, fragment), { watch: WATCH });
}
