import { useEngineAction } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';

/** Puts one fragment or a pair, given by index, in the preview. */
export function usePreviewAt(): (indices: readonly number[]) => void {
  const { study, change } = useExploration();
  return useEngineAction(async (api, indices: readonly number[]) => {
    const [a, b] = await api.explore.rowsAt(study.id, [...new Set(indices)]);
    change({ a: a.id, b: b?.id });
  }).mutate;
}
