import { useEngine } from '../../study/use-engine.ts';
import { useStudy } from '../../study/use-study.ts';

/** Names the fragments under the pointer. */
export function FragmentsTip({ indices }: { indices: readonly number[] }) {
  const { id } = useStudy();
  const { data } = useEngine([id, 'rows', indices], (api) => api.explore.rowsAt(id, indices), { keepPrevious: true });
  return data?.map(({ index, title, place }) => (
    <span key={index}>
      {title} <span className="muted">{place}</span>
    </span>
  ));
}
