import type { Asked } from '../../engine/evaluate/api.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { useAddress } from './address.ts';

/** What the address asks of the engine, with these detectors and tools. */
export function useAsked(entrants: readonly string[]): Asked {
  const [{ view, choices, on }] = useAddress();
  const { id } = useStudy();
  return { ...choices, view, entrants, studies: view === 'benchmarks' ? on : [id] };
}

/** The key and options under which an answer about an evaluation is kept. Across benchmarks any study may outdate it. */
export function useEvaluation<T>(
  asked: Asked,
  key: readonly [name: string, ...rest: unknown[]],
  ask: Parameters<typeof useEngine<T>>[1],
  keepPrevious = false,
) {
  const study = asked.view === 'benchmarks' ? null : asked.studies[0];
  return useEngine([study, ...key, asked], ask, { also: ['marks', 'library'], keepPrevious });
}

export function useReport(asked: Asked) {
  const [{ slice }] = useAddress();
  return useEvaluation(asked, ['report', slice], (api) => api.evaluate.report(asked, slice));
}

export function useOutsideTools() {
  const { id } = useStudy();
  return useEngine([id, 'outside tools'], (api) => api.evaluate.outsideTools(id), { watch: ['marks'] });
}
