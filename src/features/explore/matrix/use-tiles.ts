import { useEffect, useMemo, useReducer, useState } from 'react';
import { listsEverything } from '../../../core/explore/tiles.ts';
import { engine } from '../../../engine/client.ts';
import type { MatrixQuestion } from '../../../engine/explore/matrix.ts';
import { useEngine } from '../../study/use-engine.ts';
import { useExploration } from '../use-exploration.ts';
import { type Frame, tilesInView } from './geometry.ts';
import { TileStore } from './tile-store.ts';

/** Keeps the tiles in view coming, and renders again as each arrives. A new `question` object starts afresh. */
export function useTiles(question: MatrixQuestion, frame: Frame) {
  const { source, overview } = useExploration();
  const scoring = useEngine([source.studyId, 'scores tiles', source], (api) => api.explore.scoresTiles(source), {
    enabled: !listsEverything(overview),
  });
  const isScored = scoring.data === true;
  const [, arrived] = useReducer((count: number) => count + 1, 0);
  const [failure, setFailure] = useState<{ of: MatrixQuestion; error: unknown }>();
  const tiles = useMemo(() => {
    const fail = (error: unknown) => setFailure({ of: question, error });
    return new TileStore((address, scored) => engine().explore.tile(question, address, scored), arrived, fail);
  }, [question]);
  const error = failure?.of === question ? failure.error : undefined;
  useEffect(() => {
    if (frame.side > 0 && !error) tiles.want(tilesInView(frame), isScored);
    return () => tiles.want([], false);
  }, [tiles, frame, isScored, error]);
  const retry = () => {
    setFailure(undefined);
    void scoring.refetch();
  };
  return { tiles, isScored, error: error ?? scoring.error, retry };
}
