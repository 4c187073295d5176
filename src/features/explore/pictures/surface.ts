import { type MouseEvent, useEffect, useLayoutEffect, useState } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Point = [x: number, y: number];

/** Draws a picture in CSS pixels: on the screen, and again at a finer scale for a PNG. */
export type Draw = (context: CanvasRenderingContext2D, size: Size) => void;

export interface Surface {
  /** The `ref` of a canvas whose size is set by CSS. */
  readonly attach: (canvas: HTMLCanvasElement | null) => void;
  readonly canvas: HTMLCanvasElement | null;
  readonly size: Size;
}

export const FONT = '11px Inter, system-ui, sans-serif';

export function useSurface(): Surface {
  const [canvas, attach] = useState<HTMLCanvasElement | null>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useEffect(() => {
    if (!canvas) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setSize({ width: contentRect.width, height: contentRect.height });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [canvas]);
  return { attach, canvas, size };
}

/** Clears the canvas, gives it `scale` pixels to a CSS pixel, and draws. */
export function paint(canvas: HTMLCanvasElement, size: Size, scale: number, draw: Draw): void {
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.reset();
  context.scale(scale, scale);
  context.font = FONT;
  context.textBaseline = 'middle';
  draw(context, size);
}

export function usePainting({ canvas, size }: Surface, draw: Draw): void {
  useLayoutEffect(() => {
    if (canvas && size.width > 0) paint(canvas, size, devicePixelRatio, draw);
  }, [canvas, size, draw]);
}

export function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** The index of the nearest of `count` points, unless all are too far from the pointer to be meant. */
export function nearestPoint(count: number, pointAt: (index: number) => Point, [x, y]: Point): number | undefined {
  let nearest: number | undefined;
  let least = 12 ** 2;
  for (let index = 0; index < count; index++) {
    const point = pointAt(index);
    const distance = (point[0] - x) ** 2 + (point[1] - y) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

/** Text that stays readable over data. */
export function haloedText(context: CanvasRenderingContext2D, text: string, [x, y]: Point, halo: string): void {
  context.save();
  context.strokeStyle = halo;
  context.lineWidth = 4;
  context.lineJoin = 'round';
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}

/** The end of a path says more than its start. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return /[/.]/.test(text) ? `…${text.slice(1 - length)}` : `${text.slice(0, length - 1)}…`;
}

export function ring(context: CanvasRenderingContext2D, [x, y]: Point, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.beginPath();
  context.arc(x, y, 7, 0, 2 * Math.PI);
  context.stroke();
}

export function dot(context: CanvasRenderingContext2D, [x, y]: Point, radius: number): void {
  // At this size a square looks the same, and is many times quicker to draw.
  if (radius < 2) {
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    return;
  }
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
