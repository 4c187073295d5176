import { ZoomTransform } from 'd3-zoom';
import type { Point, Size } from '../pictures/surface.ts';
import type { ZoomRules } from '../pictures/use-zoom.ts';

const PADDING = 16;

export interface Bounds {
  readonly least: Point;
  readonly most: Point;
}

export function boundsOf(points: Float32Array): Bounds {
  const bounds: Bounds = { least: [Infinity, Infinity], most: [-Infinity, -Infinity] };
  for (let at = 0; at < points.length; at++) {
    if (points[at] < bounds.least[at % 2]) bounds.least[at % 2] = points[at];
    if (points[at] > bounds.most[at % 2]) bounds.most[at % 2] = points[at];
  }
  return bounds;
}

/** Where each fragment lies on the canvas: NaN for one that is not on the map. */
export function projection(
  points: Float32Array,
  { least, most }: Bounds,
  { width, height }: Size,
  { k, x, y }: ZoomTransform,
) {
  const fitting = Math.min(
    (width - 2 * PADDING) / (most[0] - least[0] || 1),
    (height - 2 * PADDING) / (most[1] - least[1] || 1),
  );
  const left = x + k * (width / 2 - (fitting * (least[0] + most[0])) / 2);
  const top = y + k * (height / 2 - (fitting * (least[1] + most[1])) / 2);
  return (fragment: number): Point => [
    left + k * fitting * points[2 * fragment],
    top + k * fitting * points[2 * fragment + 1],
  ];
}

export function mapZoomRules({ width, height }: Size, leavesDrags: boolean): ZoomRules {
  const within = (offset: number, length: number, k: number) => Math.min(0, Math.max(length * (1 - k), offset));
  return {
    mostScale: 128,
    leavesDrags,
    constrain: ({ k, x, y }) => new ZoomTransform(k, within(x, width, k), within(y, height, k)),
  };
}
