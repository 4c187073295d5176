import { createContext, use, useMemo, useState } from 'react';
import type { Filter, Scope } from '../../core/explore/sieve.ts';
import type { Question, Source } from '../../engine/explore/explorer.ts';
import type { Overview } from '../../engine/explore/summary.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy, useThreshold } from '../study/use-study.ts';
import { type Address, useAddress } from './address.ts';

/** The one threshold, filter and selection that all parts of the screen share. */
export function useNewExploration(detector: string, overview: Overview) {
  const study = useStudy();
  const [address, change] = useAddress();
  const [threshold, moveThreshold] = useThreshold(detector);
  const { language, minLines, maxLines, path, type } = address;
  const ignoreSameFolder = (overview.hasFolders && study.settings.view.ignoreSameFolder) || undefined;
  // A selection names fragments by index, so it lapses when the content changes.
  const prefix = `${study.contentVersion.slice(0, 8)}.`;
  const selection = (address.selection?.startsWith(prefix) && address.selection.slice(prefix.length)) || undefined;

  const source: Source = useMemo(() => ({ studyId: study.id, detector }), [study.id, detector]);
  const scope: Scope = useMemo(
    () => ({ language, minLines, maxLines, ignoreSameFolder }),
    [language, minLines, maxLines, ignoreSameFolder],
  );
  const filter: Filter = { ...scope, path, selection };

  // A drag asks one question at a time, and skips the thresholds that it has passed meanwhile.
  const [asked, setAsked] = useState(threshold);
  const question: Question = { ...source, filter, type, threshold: asked };
  const tally = useEngine([study.id, 'tally', question], (api) => api.explore.tally(question), { keepPrevious: true });
  if (asked !== threshold && !tally.isFetching) setAsked(threshold);

  const { data: chosen } = useEngine(
    [study.id, 'chosen', source, filter],
    (api) => api.explore.chosen(source, filter),
    {
      keepPrevious: true,
    },
  );
  const ids = [address.a, address.b].filter((id) => id !== undefined);
  const { data: previewed } = useEngine([study.id, 'indices', ids], (api) => api.explore.indicesOf(study.id, ids), {
    watch: ['data'],
    keepPrevious: true,
  });

  const { listedCount = 0, weakerCount = 0 } = tally.data ?? {};
  const showsWeaker = address.weaker !== undefined || listedCount === 0;
  return {
    study,
    overview,
    address,
    change,
    threshold,
    moveThreshold,
    source,
    scope,
    question,
    /** For what depends on the threshold only through a type, so that a drag does not ask for it again. */
    listQuestion: type ? question : { ...question, threshold: 0 },
    tally,
    /** The length of the ranked list. */
    rowCount: listedCount + (showsWeaker ? weakerCount : 0),
    /** 1 for each fragment that meets the filter and is in the selection. */
    chosen,
    /** The indices of the fragments in the preview. */
    previewed,
    /** Takes the result of `encodeSelection`; an empty one clears the selection. */
    select(encoded: string, more: Partial<Address> = {}) {
      change({ selection: encoded && prefix + encoded, picked: undefined, a: undefined, b: undefined, ...more });
    },
  };
}

type Exploration = ReturnType<typeof useNewExploration>;

export const ExplorationContext = createContext<Exploration | undefined>(undefined);

export function useExploration(): Exploration {
  const exploration = use(ExplorationContext);
  if (!exploration) throw new Error('useExploration is only for the parts of Explore.');
  return exploration;
}
