import { useCallback } from 'react';
import { type Draw, usePainting, useSurface } from './surface.ts';

export interface LegendEntry {
  readonly label: string;
  /** A colour, or what makes a gradient or pattern for a swatch of `SWATCH` at the origin. */
  readonly fill: string | ((context: CanvasRenderingContext2D) => CanvasGradient | CanvasPattern);
}

export const SWATCH = { width: 22, height: 11 };

export function drawSwatch(context: CanvasRenderingContext2D, fill: LegendEntry['fill']): void {
  context.fillStyle = typeof fill === 'string' ? fill : fill(context);
  context.fillRect(0, 0, SWATCH.width, SWATCH.height);
  context.strokeStyle = 'rgb(128 128 128 / 40%)';
  context.lineWidth = 1;
  context.strokeRect(0.5, 0.5, SWATCH.width - 1, SWATCH.height - 1);
}

function Swatch({ fill }: Pick<LegendEntry, 'fill'>) {
  const surface = useSurface();
  usePainting(
    surface,
    useCallback<Draw>((context) => drawSwatch(context, fill), [fill]),
  );
  return <canvas ref={surface.attach} style={SWATCH} />;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul className="legend hint" aria-label="Legend">
      {entries.map(({ label, fill }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels change with the threshold, and a swatch must outlive that.
        <li key={index}>
          <Swatch fill={fill} /> {label}
        </li>
      ))}
    </ul>
  );
}
