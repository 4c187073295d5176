import { type KeyboardEvent, useMemo } from 'react';
import { formatScore } from '../../../core/format.ts';
import { DraftInput } from '../DraftInput.tsx';
import { useInks } from '../pictures/inks.ts';
import { SaveButton } from '../pictures/SaveButton.tsx';
import { useScoreScale } from '../pictures/score-scale.ts';
import { usePainting, useSurface } from '../pictures/surface.ts';
import { useExploration } from '../use-exploration.ts';
import { drawHistogram } from './draw-histogram.ts';

const DIRECTIONS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function Histogram() {
  const { overview, threshold, moveThreshold } = useExploration();
  const inks = useInks();
  const scale = useScoreScale(threshold);
  const surface = useSurface();
  const draw = useMemo(() => drawHistogram(overview, scale, inks), [overview, scale, inks]);
  usePainting(surface, draw);
  const step = (event: KeyboardEvent) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveThreshold(threshold + direction * (event.shiftKey ? 0.001 : 0.01));
  };
  return (
    <div className="histogram">
      <div className="histogram-plot">
        <canvas ref={surface.attach} role="img" aria-label="Histogram of the scores of all computed pairs" />
        <input
          type="range"
          aria-label="Threshold"
          title="Drag, or use the arrow keys (with Shift for finer steps)"
          min={0}
          max={1}
          step={0.001}
          value={threshold}
          onChange={({ target }) => moveThreshold(target.valueAsNumber)}
          onKeyDown={step}
        />
      </div>
      <div className="histogram-side">
        <span className="hint">Threshold</span>
        <DraftInput
          type="number"
          aria-label="Clones from"
          min={0}
          max={1}
          step={0.001}
          value={formatScore(threshold)}
          onCommit={(text) => text !== '' && moveThreshold(Number(text))}
        />
        <SaveButton
          name="histogram"
          caption="All computed pairs, whatever the filters"
          {...{ surface, draw }}
          legend={[]}
        />
      </div>
    </div>
  );
}
