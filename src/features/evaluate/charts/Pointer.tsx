import { leastIndex } from 'd3-array';
import { createContext, type KeyboardEvent, type MouseEvent, use, useMemo, useState } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale, ZIndexLayer } from 'recharts';
import type { Chart, Point } from '../../../core/evaluation/figure.ts';
import { formatOn } from './axes.ts';

export interface PointerProps {
  /** Where on the x axis the threshold stands. */
  marker?: number;
  onPick: (point: Point) => void;
}

export const PointerContext = createContext<PointerProps>({ onPick: () => {} });

const ON_TOP = 2000;

/** A point, or a bar from `top` to `bottom`, in pixels. */
interface Target {
  readonly point: Point;
  readonly series: string;
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

function useTargets({ kind, series }: Chart): Target[] {
  const [area, xScale, yScale] = [usePlotArea(), useXAxisScale(), useYAxisScale()];
  return useMemo(() => {
    if (!area || !yScale) return [];
    const pixel = (value: number) => yScale(value) ?? 0;
    return series.flatMap(({ name, points }, own) =>
      points.flatMap((point, at): Target | [] => {
        const common = { point, series: name };
        if (kind === 'lines')
          return { ...common, x: xScale?.(point.x) ?? 0, top: pixel(point.y), bottom: pixel(point.y) };
        if (point.y === 0) return [];
        const base = kind === 'stacks' ? series.slice(0, own).reduce((sum, below) => sum + below.points[at].y, 0) : 0;
        const across = kind === 'stacks' ? 0.5 : (own + 0.5) / series.length;
        const x = area.x + ((at + across) * area.width) / points.length;
        return { ...common, x, top: pixel(base + point.y), bottom: pixel(base) };
      }),
    );
  }, [kind, series, area, xScale, yScale]);
}

/** Lies over a chart. It names the nearest point or bar, picks it on a click or Enter, and draws the threshold. */
export function Pointer({ chart }: { chart: Chart }) {
  const { marker, onPick } = use(PointerContext);
  const area = usePlotArea();
  const targets = useTargets(chart);
  const [current, setCurrent] = useState(-1);
  if (!area) return null;

  const nearest = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top: upper } = currentTarget.getBoundingClientRect();
    const [px, py] = [clientX - left + area.x, clientY - upper + area.y];
    return leastIndex(targets, ({ x, top, bottom }) => Math.hypot(x - px, Math.max(0, top - py, py - bottom))) ?? -1;
  };
  const pick = (index: number) => targets[index] && onPick(targets[index].point);
  const onKeyDown = (event: KeyboardEvent) => {
    const jump = chart.kind === 'lines' ? 20 : 1;
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: jump, ArrowDown: -jump }[event.key];
    if (event.key === 'Enter') pick(current);
    else if (step) setCurrent((current + step + targets.length) % targets.length);
    else return;
    event.preventDefault();
  };
  const target = targets[current];
  const place =
    target && (chart.kind === 'lines' ? [formatOn(chart.x)(target.point.x), target.point.name] : [target.point.name]);
  const readout =
    target && `${target.series}: ${formatOn(chart.y)(target.point.y)} at ${place.filter(Boolean).join(', ')}`;
  const [low, high] = chart.x.domain ?? [0, 1];
  const markerX = marker !== undefined && area.x + (area.width * (marker - low)) / (high - low);
  return (
    <ZIndexLayer zIndex={ON_TOP}>
      {markerX !== false && (
        <line className="plot-marker" x1={markerX} x2={markerX} y1={area.y} y2={area.y + area.height} />
      )}
      <g className="plot-pointer">
        {target && <circle cx={target.x} cy={target.top} r={4} />}
        <text x={area.x + 8} y={area.y + 16} aria-live="polite">
          {readout}
        </text>
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button. */}
        <rect
          {...area}
          role="button"
          tabIndex={0}
          aria-label={`${chart.title}. Arrow keys move between points, and Enter picks one.`}
          onMouseMove={(event) => setCurrent(nearest(event))}
          onMouseLeave={() => setCurrent(-1)}
          onClick={(event) => pick(nearest(event))}
          onKeyDown={onKeyDown}
        />
      </g>
    </ZIndexLayer>
  );
}
