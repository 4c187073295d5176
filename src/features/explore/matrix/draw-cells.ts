import { TILE, type TileAddress, UNKNOWN } from '../../../core/explore/tiles.ts';
import { binOf } from '../../../core/pairs/survey.ts';
import type { Tile } from '../../../engine/explore/matrix.ts';
import { hatching, type Inks } from '../pictures/inks.ts';
import type { ScoreScale } from '../pictures/score-scale.ts';
import { type Frame, inView, tilesInView } from './geometry.ts';
import type { TileStore } from './tile-store.ts';

/** Grey through which the hatching shows. */
const NO_SCORE = Uint8Array.of(128, 128, 128, 110);
export const NO_SCORE_WASH = `rgb(${NO_SCORE.subarray(0, 3).join(' ')} / ${NO_SCORE[3] / 255})`;
const [NO_SCORE_PIXEL] = new Uint32Array(NO_SCORE.buffer);

const NUMBERED_FROM = 30;
/** How many levels up a tile that has not come yet may borrow its picture from. */
const MOST_BORROWED = Math.log2(TILE);

const images = new WeakMap<Tile, { scale: ScoreScale; canvas: OffscreenCanvas }>();
const scratch = new ImageData(TILE, TILE);

function imageOf(tile: Tile, scale: ScoreScale): OffscreenCanvas {
  const known = images.get(tile);
  if (known?.scale === scale) return known.canvas;
  const pixels = new Uint32Array(scratch.data.buffer);
  for (let cell = 0; cell < pixels.length; cell++) {
    const score = tile.cells[cell];
    if (Number.isNaN(score)) pixels[cell] = NO_SCORE_PIXEL;
    else pixels[cell] = score === UNKNOWN ? 0 : scale.pixels[binOf(score)];
  }
  const canvas = known?.canvas ?? new OffscreenCanvas(TILE, TILE);
  canvas.getContext('2d')?.putImageData(scratch, 0, 0);
  images.set(tile, { scale, canvas });
  return canvas;
}

function drawTile(
  context: CanvasRenderingContext2D,
  frame: Frame,
  tiles: TileStore,
  scale: ScoreScale,
  address: TileAddress,
) {
  const { level, row, column } = address;
  const span = TILE * 2 ** level * frame.pitch;
  const [left, top] = [Math.round(frame.x + column * span), Math.round(frame.y + row * span)];
  const [right, bottom] = [Math.round(frame.x + (column + 1) * span), Math.round(frame.y + (row + 1) * span)];
  for (let up = 0; up <= MOST_BORROWED; up++) {
    const tile = tiles.get({ level: level + up, row: row >> up, column: column >> up });
    if (!tile) continue;
    const part = TILE >> up;
    const [x, y] = [(column * part) % TILE, (row * part) % TILE];
    context.drawImage(imageOf(tile, scale), x, y, part, part, left, top, right - left, bottom - top);
    return;
  }
}

function drawNumbers(context: CanvasRenderingContext2D, frame: Frame, tiles: TileStore, scale: ScoreScale, inks: Inks) {
  const { x, y, pitch, side } = frame;
  const [[top, bottom], [left, right]] = [inView(frame, y), inView(frame, x)];
  context.fillStyle = inks.surface;
  for (let row = top; row < bottom; row++) context.fillRect(0, Math.round(y + row * pitch), side, 1);
  for (let column = left; column < right; column++) context.fillRect(Math.round(x + column * pitch), 0, 1, side);
  context.textAlign = 'center';
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const score = tiles.scoreAt(0, row, column) ?? UNKNOWN;
      if (score === UNKNOWN) continue;
      context.fillStyle = Number.isNaN(score) ? inks.ink : scale.textOn(score);
      context.fillText(
        Number.isNaN(score) ? '–' : score.toFixed(2),
        x + (column + 0.5) * pitch,
        y + (row + 0.5) * pitch,
      );
    }
  }
}

export function drawCells(
  context: CanvasRenderingContext2D,
  frame: Frame,
  tiles: TileStore,
  scale: ScoreScale,
  inks: Inks,
) {
  context.fillStyle = hatching(context, inks);
  context.fillRect(0, 0, frame.side, frame.side);
  context.imageSmoothingEnabled = false;
  for (const address of tilesInView(frame)) drawTile(context, frame, tiles, scale, address);
  if (frame.pitch >= NUMBERED_FROM) drawNumbers(context, frame, tiles, scale, inks);
}
