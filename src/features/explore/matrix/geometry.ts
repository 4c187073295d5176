import { ZoomTransform } from 'd3-zoom';
import { TILE, type TileAddress } from '../../../core/explore/tiles.ts';
import type { Point } from '../pictures/surface.ts';
import type { ZoomRules } from '../pictures/use-zoom.ts';

/** In CSS pixels. */
const LEAST_CELL = 2;
const NAMED_FROM = 12;
const LARGEST_PITCH = 56;

/** Where the matrix lies on its square canvas. */
export interface Frame {
  readonly count: number;
  readonly side: number;
  /** Pixels from one fragment to the next. */
  readonly pitch: number;
  /** The matrix's top left corner. */
  readonly x: number;
  readonly y: number;
  /** The width of the rows' names, and the height of the columns'; 0 where there is no room for them. */
  readonly gutter: number;
  readonly level: number;
}

const gutterOf = (side: number, pitch: number) => (pitch >= NAMED_FROM ? Math.round(Math.min(104, side / 4)) : 0);

/** The pitch at which the whole matrix shows, with names if they fit. */
export function fittingPitch(count: number, side: number): number {
  const besideNames = (side - gutterOf(side, NAMED_FROM)) / count;
  return besideNames >= NAMED_FROM ? besideNames : Math.min(side / count, NAMED_FROM - 0.1);
}

export function matrixZoomRules(count: number, side: number): ZoomRules {
  const fitting = fittingPitch(count, side);
  return {
    mostScale: Math.max(1, LARGEST_PITCH / fitting),
    constrain({ k, x, y }) {
      const gutter = gutterOf(side, fitting * k);
      const within = (offset: number) => Math.min(gutter, Math.max(side - count * fitting * k, offset));
      return new ZoomTransform(k, within(x), within(y));
    },
  };
}

export function frameOf(count: number, side: number, { k, x, y }: ZoomTransform): Frame {
  const pitch = fittingPitch(count, Math.max(1, side)) * k;
  const level = Math.max(0, Math.ceil(Math.log2(LEAST_CELL / pitch)));
  return { count, side, pitch, x, y, gutter: gutterOf(side, pitch), level };
}

/** The first position in view and the one past the last, along the axis whose offset is given. */
export function inView({ count, side, pitch, gutter }: Frame, offset: number): [from: number, to: number] {
  return [Math.max(0, Math.floor((gutter - offset) / pitch)), Math.min(count, Math.ceil((side - offset) / pitch))];
}

export function tileAt(level: number, row: number, column: number): TileAddress {
  return { level, row: Math.floor((row >> level) / TILE), column: Math.floor((column >> level) / TILE) };
}

export function tilesInView(frame: Frame): TileAddress[] {
  const [[top, bottom], [left, right]] = [inView(frame, frame.y), inView(frame, frame.x)];
  const [first, last] = [tileAt(frame.level, top, left), tileAt(frame.level, bottom - 1, right - 1)];
  const tiles: TileAddress[] = [];
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) tiles.push({ level: frame.level, row, column });
  }
  return tiles;
}

/** The positions of the row and column under a point of the canvas. */
export function cellUnder(frame: Frame, [x, y]: Point): { row: number; column: number } | undefined {
  const [row, column] = [Math.floor((y - frame.y) / frame.pitch), Math.floor((x - frame.x) / frame.pitch)];
  const isInside = Math.min(x, y) >= frame.gutter && Math.min(row, column) >= 0 && Math.max(row, column) < frame.count;
  return isInside ? { row, column } : undefined;
}
