import type { Inks } from './inks.ts';
import { drawSwatch, type LegendEntry, SWATCH } from './Legend.tsx';
import { type Draw, paint, type Size } from './surface.ts';

const SCALE = 3;
const MARGIN = 14;
const LINE = 18;

/** The picture on the theme's ground, under its headings and over its legend, fine enough to print. */
export function pngOf(draw: Draw, size: Size, headings: readonly string[], legend: readonly LegendEntry[], inks: Inks) {
  const top = MARGIN + headings.length * LINE + 6;
  const whole = { width: size.width + 2 * MARGIN, height: top + size.height + 6 + legend.length * LINE + MARGIN };
  const picture = document.createElement('canvas');
  paint(picture, size, SCALE, draw);
  const sheet = document.createElement('canvas');
  paint(sheet, whole, SCALE, (context) => {
    context.fillStyle = inks.surface;
    context.fillRect(0, 0, whole.width, whole.height);
    context.drawImage(picture, MARGIN, top, size.width, size.height);
    context.fillStyle = inks.ink;
    for (const [line, text] of headings.entries())
      context.fillText(text, MARGIN, MARGIN + (line + 0.5) * LINE, size.width);
    context.translate(MARGIN, top + size.height + 10);
    for (const { label, fill } of legend) {
      drawSwatch(context, fill);
      context.fillStyle = inks.ink;
      context.fillText(label, SWATCH.width + 6, SWATCH.height / 2);
      context.translate(0, LINE);
    }
  });
  return new Promise<Blob>((resolve) => sheet.toBlob((blob) => resolve(blob as Blob), 'image/png'));
}
