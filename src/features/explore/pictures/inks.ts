import { themeColour, useTheme } from '../../../ui/theme.ts';

function readInks() {
  return {
    surface: themeColour('--surface'),
    line: themeColour('--line'),
    strongLine: themeColour('--strong-line'),
    ink: themeColour('--ink'),
    muted: themeColour('--muted'),
    accent: themeColour('--accent'),
    blue: themeColour('--data-blue'),
    orange: themeColour('--data-orange'),
    green: themeColour('--data-green'),
    purple: themeColour('--data-purple'),
  };
}

/** The theme's colours, for canvases. */
export type Inks = ReturnType<typeof readInks>;

const inksByTheme: Partial<Record<'light' | 'dark', Inks>> = {};

export function useInks(): Inks {
  const theme = useTheme();
  inksByTheme[theme] ??= readInks();
  return inksByTheme[theme];
}

const HATCH = 8;
const hatches = new Map<string, OffscreenCanvas>();

/** Marks where there is no score to show, so that it cannot be taken for a low one. `wash` lies over the lines. */
export function hatching(context: CanvasRenderingContext2D, inks: Inks, wash = 'transparent'): CanvasPattern {
  const key = inks.line + wash;
  if (!hatches.has(key)) {
    const hatch = new OffscreenCanvas(HATCH, HATCH);
    const pen = hatch.getContext('2d') as OffscreenCanvasRenderingContext2D;
    pen.fillStyle = inks.line;
    for (let step = 0; step < HATCH; step++) pen.fillRect(step, HATCH - 1 - step, 1, 1);
    pen.fillStyle = wash;
    pen.fillRect(0, 0, HATCH, HATCH);
    hatches.set(key, hatch);
  }
  return context.createPattern(hatches.get(key) as OffscreenCanvas, 'repeat') as CanvasPattern;
}
