import type { MapColouring, MapGroups } from '../../../engine/explore/map.ts';
import type { Inks } from '../pictures/inks.ts';
import { type LegendEntry, SWATCH } from '../pictures/Legend.tsx';
import { type Draw, dot, FONT, haloedText, type Point, ring, shortened } from '../pictures/surface.ts';

export interface MapScene {
  readonly count: number;
  readonly pointAt: (fragment: number) => Point;
  readonly zoomScale: number;
  readonly groups?: MapGroups;
  readonly chosen?: Uint8Array;
  readonly previewed?: readonly number[];
  readonly inks: Inks;
}

/** The theme's colours for data and two more of Okabe and Ito's. Groups past these take them in turn. */
const coloursOf = ({ blue, orange, green, purple }: Inks) => [blue, orange, green, purple, '#c9b412', '#8a7fe0'];

function drawPoints(
  context: CanvasRenderingContext2D,
  { count, pointAt, zoomScale, groups, chosen, inks }: MapScene,
  width: number,
  height: number,
) {
  const radius = Math.min(5, Math.max(0.9, (90 * Math.sqrt(zoomScale)) / Math.sqrt(count)));
  const colours = [inks.strongLine, ...coloursOf(inks)];
  // Changing the colour costs more than a point, so points are drawn by colour: the faded ones first, grey first.
  const layers = Array.from({ length: 2 * colours.length }, (): number[] => []);
  for (let fragment = 0; fragment < count; fragment++) {
    const group = groups?.groupOf[fragment] ?? -1;
    const colour = group < 0 ? 0 : 1 + (group % (colours.length - 1));
    layers[colour + (chosen?.[fragment] === 0 ? 0 : colours.length)].push(fragment);
  }
  for (const [layer, fragments] of layers.entries()) {
    context.globalAlpha = layer < colours.length ? 0.14 : 0.85;
    context.fillStyle = colours[layer % colours.length];
    for (const fragment of fragments) {
      const point = pointAt(fragment);
      if (point[0] > -radius && point[0] < width + radius && point[1] > -radius && point[1] < height + radius) {
        dot(context, point, radius);
      }
    }
  }
  context.globalAlpha = 1;
}

/** Each large group's name goes at its median, unless a larger group's name is there. */
function drawNames(
  context: CanvasRenderingContext2D,
  { pointAt, inks }: MapScene,
  { groupOf, names }: MapGroups,
  width: number,
) {
  const members = names.map((): Point[] => []);
  for (let fragment = 0; fragment < groupOf.length; fragment++) {
    if (members[groupOf[fragment]] && !Number.isNaN(pointAt(fragment)[0]))
      members[groupOf[fragment]].push(pointAt(fragment));
  }
  context.font = `600 ${FONT}`;
  context.textAlign = 'center';
  context.fillStyle = inks.ink;
  const placed: { x: number; y: number; half: number }[] = [];
  for (const [group, points] of members.entries()) {
    const median = (axis: number) => Float32Array.from(points, (point) => point[axis]).sort()[points.length >> 1];
    const text = shortened(names[group], 22);
    const half = context.measureText(text).width / 2 + 3;
    if (!(median(0) >= 0 && median(0) <= width)) continue;
    const [x, y] = [Math.min(width - half, Math.max(half, median(0))), median(1) + (median(1) < 24 ? 14 : -14)];
    if (placed.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 14)) continue;
    placed.push({ x, y, half });
    haloedText(context, text, [x, y], inks.surface);
  }
}

export function drawMap(scene: MapScene): Draw {
  return (context, { width, height }) => {
    drawPoints(context, scene, width, height);
    if (scene.groups) drawNames(context, scene, scene.groups, width);
    for (const fragment of scene.previewed ?? []) ring(context, scene.pointAt(fragment), scene.inks.ink);
  };
}

export function mapLegend(colouring: MapColouring, groups: MapGroups | undefined, inks: Inks): LegendEntry[] {
  const colours = coloursOf(inks);
  const none = groups?.groupOf.includes(-1) ? [{ label: `No ${colouring}`, fill: inks.strongLine }] : [];
  if (groups && colouring !== 'cluster' && groups.count <= colours.length) {
    return [...groups.names.map((name, group) => ({ label: shortened(name, 22), fill: colours[group] })), ...none];
  }
  const stripes: LegendEntry['fill'] = (context) => {
    const gradient = context.createLinearGradient(0, 0, SWATCH.width, 0);
    for (const stripe of [0, 1, 2, 3]) {
      for (const edge of [0, 1]) gradient.addColorStop((stripe + edge) / 4, colours[stripe]);
    }
    return gradient;
  };
  return [{ label: `By ${colouring}; colours repeat`, fill: stripes }, ...none];
}
