import { useEffect, useEffectEvent, useState } from 'react';

const ARROWS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowLeft: -1 };
/** What a presenter's remote control sends. These turn the page from inside an editor too. */
const PAGE_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
const USES_ARROWS = '.cm-editor, input, textarea, select, [role="tab"], dialog';

/** Presenter's mode: full screen, large type and no rail. The arrow keys call `turn`, in the mode or out of it. */
export function usePresenter(turn: (by: 1 | -1) => void): [isPresenting: boolean, toggle: () => void] {
  const [isPresenting, setPresenting] = useState(false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === 'Escape') setPresenting(false);
    const isFree = !(event.target as Element).closest(USES_ARROWS);
    const by = (isFree && ARROWS[event.key]) || (isPresenting && PAGE_KEYS[event.key]);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    turn(by);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onKey, { signal, capture: true });
    document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? setPresenting(false), { signal });
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!isPresenting) return;
    const root = document.documentElement;
    root.dataset.presenting = '';
    // Where full screen is refused, as on an iPhone, the large type still helps.
    root.requestFullscreen?.().catch(() => {});
    return () => {
      delete root.dataset.presenting;
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isPresenting]);

  return [isPresenting, () => setPresenting(!isPresenting)];
}
