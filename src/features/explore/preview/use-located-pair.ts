import { useEngine } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';

/** The rank, score and labels of the pair in the preview. */
export function useLocatedPair() {
  const { study, listQuestion, address } = useExploration();
  const { a = '', b = '' } = address;
  const enabled = a !== '' && b !== '';
  const located = useEngine(
    [study.id, 'located', listQuestion, a, b],
    (api) => api.explore.locate(listQuestion, { a, b }),
    {
      also: ['marks'],
      enabled,
      keepPrevious: true,
    },
  );
  return enabled ? located.data : undefined;
}
