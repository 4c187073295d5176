import type { FragmentView } from '../../engine/fragment-view.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';

export interface FragmentPair {
  readonly a: FragmentView;
  readonly b: FragmentView;
}

export function useFragmentPair(a: string, b: string) {
  const { id } = useStudy();
  return useEngine(
    [id, 'fragments', a, b],
    async (api): Promise<FragmentPair> => {
      const [left, right] = await api.compare.fragments(id, [a, b]);
      return { a: left, b: right };
    },
    { watch: ['data'] },
  );
}

export function useComparison(detector: string, { a, b }: FragmentPair, enabled = true) {
  const { id, contentVersion } = useStudy();
  return useEngine(
    [id, 'comparison', contentVersion, detector, a.id, b.id],
    (api) => api.compare.pair(id, detector, a.id, b.id),
    { enabled },
  );
}
