import { LEAST_TYPED_SIMILARITY } from '../../../core/explore/plot.ts';
import { reaches } from '../../../core/pairs/survey.ts';
import type { Plot } from '../../../engine/explore/plot.ts';
import type { Inks } from '../pictures/inks.ts';
import { type Draw, dot, FONT, haloedText, type Point, ring, type Size } from '../pictures/surface.ts';

export interface PlotScene {
  readonly plot: Plot;
  /** The functional detector's. */
  readonly name: string;
  readonly threshold: number;
  readonly floor: number;
  readonly chosen?: Uint8Array;
  /** Whether a pair is selected only where both of its fragments are chosen. */
  readonly needsBoth: boolean;
  readonly previewed?: readonly number[];
  readonly inks: Inks;
}

const MARGIN = { left: 44, right: 10, top: 24, bottom: 36 };

/** Embeddings of code seldom score low, so the functional axis starts at the quarter under its lowest point. */
export function floorOf({ functional }: Plot, threshold: number): number {
  const lowest = Math.min(threshold, ...functional.filter(Number.isFinite));
  return Math.min(0.75, Math.max(0, Math.floor(4 * lowest) / 4));
}

/** A NaN score gives a NaN point, which is neither drawn nor picked. */
export function place(syntactic: number, functional: number, { width, height }: Size, floor: number): Point {
  return [
    MARGIN.left + Math.max(0, syntactic) * (width - MARGIN.left - MARGIN.right),
    height - MARGIN.bottom - (Math.max(0, functional - floor) / (1 - floor)) * (height - MARGIN.top - MARGIN.bottom),
  ];
}

function isInCorner({ syntactic, functional }: Plot, at: number, threshold: number): boolean {
  const looksAlike = Number.isNaN(syntactic[at]) || reaches(syntactic[at], LEAST_TYPED_SIMILARITY);
  return !looksAlike && reaches(functional[at], threshold);
}

function drawAxes(context: CanvasRenderingContext2D, size: Size, { name, floor, inks }: PlotScene) {
  const [[left, bottom], [right, top]] = [place(0, 0, size, floor), place(1, 1, size, floor)];
  for (const tick of [0, 0.25, 0.5, 0.75, 1]) {
    const [x, y] = place(tick, tick, size, floor);
    context.fillStyle = inks.line;
    context.fillRect(Math.round(x), top, 1, bottom - top);
    context.fillRect(left, Math.round(y), right - left, 1);
    context.fillStyle = inks.muted;
    context.textAlign = 'right';
    if (tick >= floor) context.fillText(String(tick), left - 5, y);
    context.textAlign = 'center';
    context.fillText(String(tick), x, bottom + 11);
  }
  context.fillText('Syntactic similarity', (left + right) / 2, size.height - 8);
  context.save();
  context.rotate(-Math.PI / 2);
  context.fillText(`Functional similarity (${name.toLowerCase()})`, -(top + bottom) / 2, 7);
  context.restore();
}

export function drawPlot(scene: PlotScene): Draw {
  const { plot, threshold, floor, chosen, needsBoth, previewed = [], inks } = scene;
  return (context, size) => {
    drawAxes(context, size, scene);
    const [left, top] = place(0, 1, size, floor);
    const [edge, line] = place(LEAST_TYPED_SIMILARITY, threshold, size, floor);
    context.fillStyle = inks.orange;
    context.globalAlpha = 0.12;
    context.fillRect(left, top, edge - left, line - top);
    const radius = plot.a.length > 2000 ? 2 : 2.8;
    for (let at = 0; at < plot.a.length; at++) {
      const cloneColour = isInCorner(plot, at, threshold) ? inks.orange : inks.blue;
      context.fillStyle = reaches(plot.functional[at], threshold) ? cloneColour : inks.strongLine;
      const isFaint = chosen && chosen[plot.a[at]] + chosen[plot.b[at]] < (needsBoth ? 2 : 1);
      context.globalAlpha = isFaint ? 0.12 : 0.65;
      dot(context, place(plot.syntactic[at], plot.functional[at], size, floor), radius);
    }
    context.globalAlpha = 1;
    context.fillStyle = inks.ink;
    context.fillRect(left, line, place(1, 0, size, floor)[0] - left, 1);
    context.font = `600 ${FONT}`;
    context.textAlign = 'left';
    context.fillStyle = inks.orange;
    haloedText(context, 'T4: same function, other syntax', [left, top - 12], inks.surface);
    const shown = plot.a.findIndex((a, at) => previewed.includes(a) && previewed.includes(plot.b[at]));
    if (shown >= 0) ring(context, place(plot.syntactic[shown], plot.functional[shown], size, floor), inks.ink);
  };
}
