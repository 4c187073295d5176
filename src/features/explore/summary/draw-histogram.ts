import { HISTOGRAM_BINS } from '../../../core/pairs/survey.ts';
import type { Overview } from '../../../engine/explore/summary.ts';
import { hatching, type Inks } from '../pictures/inks.ts';
import type { ScoreScale } from '../pictures/score-scale.ts';
import { type Draw, haloedText } from '../pictures/surface.ts';

const BARS = 100;
/** Half the width of the slider's thumb, so that the thumb stands on its score. */
const INSET = 10;
const HEADING = 15;
const AXIS = 17;
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

function barsOf(histogram: Float64Array): Float64Array {
  const bars = new Float64Array(BARS);
  for (const [bin, count] of histogram.entries()) {
    bars[Math.min(BARS - 1, Math.floor((bin * BARS) / (HISTOGRAM_BINS - 1)))] += count;
  }
  return bars;
}

/** Heights are logarithmic: clones are a thin tail beside millions of other pairs. */
export function drawHistogram({ histogram, exactFrom }: Overview, scale: ScoreScale, inks: Inks): Draw {
  const bars = barsOf(histogram);
  const most = Math.max(1, ...bars);
  return (context, { width, height }) => {
    const floor = height - AXIS;
    const x = (score: number) => INSET + score * (width - 2 * INSET);
    const y = (count: number) => floor - ((floor - HEADING) * Math.log1p(count)) / Math.log1p(most);
    if (exactFrom) {
      context.fillStyle = hatching(context, inks);
      context.fillRect(x(0), HEADING, x(exactFrom) - x(0), floor - HEADING);
    }
    const step = x(1 / BARS) - x(0);
    for (const [bar, count] of bars.entries()) {
      context.fillStyle = (bar + 0.5) / BARS < scale.threshold ? scale.weak : scale.colourOf((bar + 0.5) / BARS);
      context.fillRect(x(bar / BARS), y(count), step > 4 ? step - 1 : step, floor - y(count));
    }
    context.fillStyle = inks.strongLine;
    context.fillRect(x(0), floor, x(1) - x(0), 1);
    context.fillStyle = inks.muted;
    context.textAlign = 'center';
    for (let tenth = 0; tenth <= 10; tenth += width > 420 ? 1 : 2) {
      context.fillText(String(tenth / 10), x(tenth / 10), floor + 10);
    }
    if (exactFrom) haloedText(context, 'Not computed', [x(exactFrom / 2), (floor + HEADING) / 2], inks.surface);
    context.textAlign = 'left';
    context.fillText(`Pairs by score (log scale, up to ${compact.format(most)})`, x(0), HEADING / 2 - 1);
    context.fillStyle = inks.ink;
    context.fillRect(x(scale.threshold) - 1, HEADING - 3, 2, floor - HEADING + 4);
  };
}
