import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '../IconButton.tsx';
import { Legend } from './Legend.tsx';
import { type Drawing, SaveButton } from './SaveButton.tsx';
import { type Point, usePainting } from './surface.ts';
import type { Zoom } from './use-zoom.ts';

interface Props extends Drawing {
  controls: ReactNode;
  zoom?: Zoom;
  canvas: ComponentProps<'canvas'>;
  tooltip?: { at: Point; content: ReactNode };
  /** Lies over the canvas, and is not part of the PNG. */
  overlay?: ReactNode;
  /** Notes under the legend. */
  children?: ReactNode;
}

/** A canvas between its controls and its legend. */
export function Picture({ controls, zoom, canvas, tooltip, overlay, children, ...drawing }: Props) {
  const { name, surface, draw, legend } = drawing;
  usePainting(surface, draw);
  return (
    <>
      <div className="picture-controls">
        {controls}
        {zoom && (
          <>
            <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom.zoomBy(2)} />
            <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom.zoomBy(0.5)} />
            <IconButton icon={Maximize} label="Show all" onClick={() => zoom.zoomBy(0)} />
          </>
        )}
        <SaveButton {...drawing} />
      </div>
      <div className="picture-room">
        <div className={`picture ${name}`} data-zoomed={zoom && zoom.transform.k > 1}>
          <canvas ref={surface.attach} role="img" tabIndex={zoom && 0} onKeyDown={zoom?.onKeyDown} {...canvas} />
          {overlay}
          {tooltip && (
            <div
              className="card picture-tooltip"
              role="tooltip"
              style={{
                left: tooltip.at[0],
                top: tooltip.at[1] + 18,
                translate: `${(-100 * tooltip.at[0]) / surface.size.width}%`,
              }}
            >
              {tooltip.content}
            </div>
          )}
        </div>
      </div>
      <Legend entries={legend} />
      {children}
    </>
  );
}
