import { polygonLength } from 'd3-polygon';
import { type PointerEvent, useState } from 'react';
import { type Point, pointOf } from '../pictures/surface.ts';

/** An outline shorter than this, in pixels, is a click. */
const LEAST_OUTLINE = 16;

/** Follows a drag on a canvas. Shift, or a second finger, leaves the gesture to panning and zooming. */
export function useLasso(onLasso: (outline: Point[]) => void, onClick: (at: Point) => void) {
  const [outline, setOutline] = useState<Point[]>();
  return {
    outline,
    start(event: PointerEvent) {
      const begins = event.isPrimary && event.button === 0 && !event.shiftKey;
      if (begins) event.currentTarget.setPointerCapture(event.pointerId);
      setOutline(begins ? [pointOf(event)] : undefined);
    },
    extend(event: PointerEvent) {
      const point = pointOf(event);
      setOutline((points) => points && [...points, point]);
    },
    finish(event: PointerEvent) {
      setOutline(undefined);
      if (!outline) return;
      const whole = [...outline, pointOf(event)];
      if (polygonLength(whole) < LEAST_OUTLINE) onClick(outline[0]);
      else onLasso(whole);
    },
    cancel: () => setOutline(undefined),
  };
}
