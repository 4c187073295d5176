import type { Run } from '../../../core/explore/linkage.ts';
import { TILE } from '../../../core/explore/tiles.ts';
import type { Inks } from '../pictures/inks.ts';
import type { ScoreScale } from '../pictures/score-scale.ts';
import { haloedText, ring, shortened } from '../pictures/surface.ts';
import { drawCells } from './draw-cells.ts';
import { type Frame, inView, tileAt } from './geometry.ts';
import type { TileStore } from './tile-store.ts';

export interface MatrixScene {
  readonly frame: Frame;
  readonly tiles: TileStore;
  readonly scale: ScoreScale;
  readonly inks: Inks;
  /** The clusters, folders or labels along the diagonal, and the names of the last two by their start. */
  readonly blocks: readonly Run[];
  readonly names: ReadonlyMap<number, string>;
  /** The positions of the selected fragments, ascending; absent where all are selected. */
  readonly chosen?: readonly number[];
  /** The positions of the fragment or the pair in the preview. */
  readonly previewed: readonly number[];
}

type Context = CanvasRenderingContext2D;

const OUTLINED_FROM = 7;
const NAMED_FROM = 18;
const LETTER_WIDTH = 6.2;

function drawBlocks(context: Context, { frame: { x, y, pitch, side }, blocks, names, inks }: MatrixScene) {
  context.strokeStyle = inks.ink;
  context.fillStyle = inks.ink;
  context.lineWidth = 1;
  for (const { start, size } of blocks) {
    const [left, top, length] = [x + start * pitch, y + start * pitch, size * pitch];
    if (length < OUTLINED_FROM || Math.max(left, top) > side || Math.min(left, top) + length < 0) continue;
    context.globalAlpha = 0.55;
    context.strokeRect(Math.round(left) + 0.5, Math.round(top) + 0.5, Math.round(length), Math.round(length));
    context.globalAlpha = 1;
    const name = names.get(start);
    if (name === undefined || length < NAMED_FROM) continue;
    const goesRight = side - left - length > left;
    context.textAlign = goesRight ? 'left' : 'right';
    haloedText(
      context,
      shortened(name, 26),
      [goesRight ? left + length + 5 : left - 5, top + length / 2],
      inks.surface,
    );
  }
}

/** Calls `fill` for each stretch of pixels along one axis, saying whether it holds a selected fragment. */
function eachStretch(
  { frame, chosen = [] }: MatrixScene,
  offset: number,
  fill: (from: number, length: number, isChosen: boolean) => void,
) {
  const isChosen = new Uint8Array(Math.ceil(frame.side));
  for (const position of chosen) {
    const from = Math.floor(offset + position * frame.pitch);
    isChosen.fill(1, Math.max(0, from), Math.max(0, from + Math.max(2, Math.ceil(frame.pitch))));
  }
  for (let from = 0, to = 1; to <= isChosen.length; to++) {
    if (isChosen[to] === isChosen[from]) continue;
    fill(from, to - from, isChosen[from] === 1);
    from = to;
  }
}

function drawSelection(context: Context, scene: MatrixScene) {
  const { frame, inks } = scene;
  const use = (isChosen: boolean) => {
    context.globalAlpha = isChosen ? 1 : 0.42;
    context.fillStyle = isChosen ? inks.accent : inks.surface;
    return isChosen ? 4 : frame.side;
  };
  eachStretch(scene, frame.y, (from, length, isChosen) => context.fillRect(frame.gutter, from, use(isChosen), length));
  eachStretch(scene, frame.x, (from, length, isChosen) => context.fillRect(from, frame.gutter, length, use(isChosen)));
  context.globalAlpha = 1;
}

function drawPreviewed(context: Context, { frame: { x, y, pitch, gutter }, previewed, inks }: MatrixScene) {
  const [row, column = row] = previewed;
  const [left, top] = [x + column * pitch, y + row * pitch];
  if (gutter > 0) {
    for (const [colour, width] of [
      [inks.surface, 5],
      [inks.accent, 3],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.strokeRect(left, top, pitch, pitch);
    }
    return;
  }
  context.fillStyle = inks.accent;
  context.fillRect(0, top + pitch / 2 - 0.5, left - 4, 1);
  context.fillRect(left + pitch / 2 - 0.5, 0, 1, top - 4);
  ring(context, [left + pitch / 2, top + pitch / 2], inks.accent);
}

function drawNames(context: Context, { frame, tiles, inks }: MatrixScene) {
  const { x, y, pitch, gutter } = frame;
  const [[top, bottom], [left, right]] = [inView(frame, y), inView(frame, x)];
  const write = (title: string | undefined, across: number, along: number) => {
    if (along < gutter) return;
    context.fillText(shortened(title ?? '', Math.floor(gutter / LETTER_WIDTH)), across, along, gutter - 6);
  };
  context.fillStyle = inks.ink;
  context.textAlign = 'right';
  for (let row = top; row < bottom; row++) {
    write(tiles.get(tileAt(0, row, left))?.rowTitles[row % TILE], gutter - 5, y + (row + 0.5) * pitch);
  }
  context.rotate(-Math.PI / 2);
  context.textAlign = 'left';
  for (let column = left; column < right; column++) {
    write(tiles.get(tileAt(0, top, column))?.columnTitles[column % TILE], 5 - gutter, x + (column + 0.5) * pitch);
  }
}

export function drawMatrix(context: Context, scene: MatrixScene): void {
  const { frame, tiles, scale, inks } = scene;
  const reach = (offset: number) => Math.min(frame.side, offset + frame.count * frame.pitch) - frame.gutter;
  context.save();
  context.rect(frame.gutter, frame.gutter, reach(frame.x), reach(frame.y));
  context.clip();
  drawCells(context, frame, tiles, scale, inks);
  drawBlocks(context, scene);
  if (scene.chosen) drawSelection(context, scene);
  if (scene.previewed.length > 0) drawPreviewed(context, scene);
  context.restore();
  if (frame.gutter > 0) drawNames(context, scene);
}
