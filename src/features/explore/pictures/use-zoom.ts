import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import { type KeyboardEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Point, Surface } from './surface.ts';

export interface ZoomRules {
  readonly mostScale: number;
  /** The nearest transform that is allowed. */
  readonly constrain: (transform: ZoomTransform) => ZoomTransform;
  /** Set where a plain drag does something else. Shift then pans. */
  readonly leavesDrags?: boolean;
}

const PANS: Partial<Record<string, Point>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Partial<Record<string, number>> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };

/** Where each picture was left, for coming back from another tab or screen. */
const lastTransforms = new Map<string, ZoomTransform>();

/** Pans and zooms a canvas by mouse, wheel, touch and keys. Memoise `rules`. */
export function useZoom(name: string, { canvas, size }: Surface, rules: ZoomRules) {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLCanvasElement, unknown>().clickDistance(4), []);
  const target = useMemo(() => select(canvas as HTMLCanvasElement), [canvas]);

  useLayoutEffect(() => {
    if (size.width === 0) return;
    const current = () => lastTransforms.get(name) ?? zoomIdentity;
    behaviour
      .scaleExtent([1, rules.mostScale])
      .constrain(rules.constrain)
      .filter((event: MouseEvent | TouchEvent) => {
        if (event.type === 'wheel') return true;
        // One finger scrolls the page until there is something to pan.
        if ('touches' in event) return event.touches.length > 1 || (!rules.leavesDrags && current().k > 1);
        return event.button === 0 && (!rules.leavesDrags || event.shiftKey);
      })
      .on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        lastTransforms.set(name, event.transform);
        setTransform(event.transform);
      });
    target.call(behaviour).on('dblclick.zoom', null).call(behaviour.transform, current()).call(behaviour.scaleBy, 1);
    return () => void target.on('.zoom', null);
  }, [name, behaviour, target, rules, size]);

  const zoomBy = (factor: number, around?: Point) => behaviour.scaleBy(target, factor, around);
  return {
    transform,
    /** A factor of 0 shows everything. */
    zoomBy,
    /** Centres a point of the picture at scale 1. */
    zoomTo(scale: number, [x, y]: Point) {
      behaviour.scaleTo(target, scale);
      behaviour.translateTo(target, x, y);
    },
    onKeyDown(event: KeyboardEvent) {
      const [pan, factor] = [PANS[event.key], ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || (!pan && factor === undefined)) return;
      event.preventDefault();
      const step = size.width / 8 / transform.k;
      if (pan) behaviour.translateBy(target, pan[0] * step, pan[1] * step);
      if (factor !== undefined) zoomBy(factor);
    },
  };
}

export type Zoom = ReturnType<typeof useZoom>;
