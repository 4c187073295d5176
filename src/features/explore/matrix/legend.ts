import { listsEverything } from '../../../core/explore/tiles.ts';
import { formatScore } from '../../../core/format.ts';
import type { Overview } from '../../../engine/explore/summary.ts';
import { hatching, type Inks } from '../pictures/inks.ts';
import { type LegendEntry, SWATCH } from '../pictures/Legend.tsx';
import type { ScoreScale } from '../pictures/score-scale.ts';
import { unlistedPair } from '../summary/coverage.ts';
import { NO_SCORE_WASH } from './draw-cells.ts';

function ramp(scale: ScoreScale, from: number, to: number): LegendEntry['fill'] {
  return (context) => {
    const gradient = context.createLinearGradient(0, 0, SWATCH.width, 0);
    for (const share of [0, 0.5, 1]) gradient.addColorStop(share, scale.colourOf(from + share * (to - from)));
    return gradient;
  };
}

/** `isScored` where the detector fills in the cells that the survey does not list. */
export function matrixLegend(overview: Overview, scale: ScoreScale, inks: Inks, isScored: boolean): LegendEntry[] {
  const { threshold } = scale;
  const entries: (LegendEntry | false)[] = [
    threshold > 0 && { label: `0 to ${formatScore(threshold)}`, fill: ramp(scale, 0, threshold - 0.001) },
    { label: `Clones: ${formatScore(threshold)} to 1`, fill: ramp(scale, threshold, 1) },
    !isScored &&
      !listsEverything(overview) && { label: unlistedPair(overview), fill: (context) => hatching(context, inks) },
    // A detector that cannot say what it leaves out may also decline single pairs.
    (overview.abstainingCount > 0 || overview.exactFrom === null) && {
      label: 'No score',
      fill: (context) => hatching(context, inks, NO_SCORE_WASH),
    },
  ];
  return entries.filter((entry) => entry !== false);
}
