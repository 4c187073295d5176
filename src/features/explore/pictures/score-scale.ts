import { useMemo } from 'react';
import { binOf, HISTOGRAM_BINS, reaches, scoreOfBin } from '../../../core/pairs/survey.ts';
import { useTheme } from '../../../ui/theme.ts';

type Rgb = readonly [red: number, green: number, blue: number];

/** Blue under the threshold and orange from it up. Lightness runs one way throughout, so hue is never needed. */
const RAMPS: Record<'light' | 'dark', Record<'weak' | 'strong', readonly [from: Rgb, to: Rgb]>> = {
  light: {
    weak: [
      [238, 243, 251],
      [148, 180, 222],
    ],
    strong: [
      [240, 140, 48],
      [140, 38, 6],
    ],
  },
  dark: {
    weak: [
      [28, 37, 56],
      [66, 102, 152],
    ],
    strong: [
      [214, 116, 30],
      [255, 226, 160],
    ],
  },
};

export interface ScoreScale {
  readonly threshold: number;
  /** Red, green, blue and alpha for each bin of scores. */
  readonly pixels: Uint32Array;
  /** One colour for all that is under the threshold. */
  readonly weak: string;
  colourOf(score: number): string;
  /** Black or white, whichever can be read on the score's colour. */
  textOn(score: number): string;
}

function scoreScale(theme: 'light' | 'dark', threshold: number): ScoreScale {
  const { weak, strong } = RAMPS[theme];
  const bytes = new Uint8ClampedArray(4 * HISTOGRAM_BINS).fill(255);
  for (let bin = 0; bin < HISTOGRAM_BINS; bin++) {
    const score = scoreOfBin(bin);
    const isClone = reaches(score, threshold);
    const [from, to] = isClone ? strong : weak;
    const share = isClone ? 1 - (1 - score) / (1 - threshold || 1) : (score / threshold) ** 2;
    for (const channel of [0, 1, 2]) bytes[4 * bin + channel] = from[channel] + share * (to[channel] - from[channel]);
  }
  const rgbOf = (score: number) => bytes.subarray(4 * binOf(score), 4 * binOf(score) + 3);
  return {
    threshold,
    pixels: new Uint32Array(bytes.buffer),
    weak: `rgb(${weak[1].join()})`,
    colourOf: (score) => `rgb(${rgbOf(score).join()})`,
    textOn(score) {
      const [red, green, blue] = rgbOf(score);
      return 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? '#000' : '#fff';
    },
  };
}

export function useScoreScale(threshold: number): ScoreScale {
  const theme = useTheme();
  return useMemo(() => scoreScale(theme, threshold), [theme, threshold]);
}
