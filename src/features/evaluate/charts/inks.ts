import type { Chart } from '../../../core/evaluation/figure.ts';

const COLOURS = ['--data-blue', '--data-orange', '--data-green', '--data-purple', '--ink'];
const DASHES = [undefined, '2 3', '9 3 2 3'];

export const colourOf = (series: number) => `var(${COLOURS[series % COLOURS.length]})`;

/** Once the colours are used up, dashes tell the lines apart. */
export function strokeOf({ series }: Chart, at: number) {
  const dashes = series[at].isDashed ? '6 4' : DASHES[Math.floor(at / COLOURS.length) % DASHES.length];
  return { stroke: colourOf(at), strokeDasharray: dashes };
}
