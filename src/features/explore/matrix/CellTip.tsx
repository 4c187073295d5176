import { TILE, UNKNOWN } from '../../../core/explore/tiles.ts';
import { formatScore } from '../../../core/format.ts';
import { unlistedPair } from '../summary/coverage.ts';
import { useExploration } from '../use-exploration.ts';
import { tileAt } from './geometry.ts';
import type { TileStore } from './tile-store.ts';

export function CellTip({
  tiles,
  level,
  row,
  column,
}: {
  tiles: TileStore;
  level: number;
  row: number;
  column: number;
}) {
  const { overview } = useExploration();
  const tile = tiles.get(tileAt(level, row, column));
  const score = tiles.scoreAt(level, row, column);
  if (!tile || score === undefined) return 'Loading…';
  const given = Number.isNaN(score) ? 'No score' : formatScore(score);
  return (
    <>
      <strong>{score === UNKNOWN ? unlistedPair(overview) : given}</strong>
      {level > 0 ? (
        <span>
          A block of {2 ** level} × {2 ** level}. Click to zoom in.
        </span>
      ) : (
        <>
          <span>{tile.rowTitles[row % TILE]}</span>
          <span>{tile.columnTitles[column % TILE]}</span>
        </>
      )}
    </>
  );
}
