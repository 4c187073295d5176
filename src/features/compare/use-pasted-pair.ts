import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { PastedCode } from '../../engine/compare.ts';
import { useEngineAction } from '../study/use-engine.ts';

export const SIDES = [
  { index: 0, label: 'Function A' },
  { index: 1, label: 'Function B' },
] as const;

type Pair = readonly [PastedCode, PastedCode];

interface Draft {
  readonly pair: Pair;
  /** The study that holds the pair as it was last compared. */
  readonly studyId?: string;
  readonly isEdited: boolean;
}

/** What is in the two editors. It outlives a reload but not the tab; a compared pair is stored as a study. */
const useDraft = create(
  persist((): Draft => ({ pair: [{ code: '' }, { code: '' }], isEdited: false }), {
    name: 'clonescope-pasted-pair',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function editPasted(side: 0 | 1, change: Partial<PastedCode>): void {
  const { pair } = useDraft.getState();
  const edited = { ...pair[side], ...change };
  if (edited.code === pair[side].code && edited.language === pair[side].language) return;
  useDraft.setState({ pair: side === 0 ? [edited, pair[1]] : [pair[0], edited], isEdited: true });
}

/** Puts a study's pair into the editors. */
export function loadPasted(pair: Pair): void {
  useDraft.setState({ pair, isEdited: true });
}

export function usePastedPair() {
  const draft = useDraft();
  const compare = useEngineAction(async (api) => {
    const studyId = await api.compare.paste(draft.pair, draft.studyId);
    useDraft.setState(({ pair }) => ({ studyId, isEdited: pair !== draft.pair }));
  });
  return { ...draft, compare, isComplete: draft.pair.every(({ code }) => code.trim() !== '') };
}
