import { polygonContains } from 'd3-polygon';
import { Hand, Lasso, SquareDashed } from 'lucide-react';
import { useMemo, useState } from 'react';
import { encodeSelection } from '../../../core/explore/selection.ts';
import { counted } from '../../../core/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { Choice } from '../Choice.tsx';
import { IconButton } from '../IconButton.tsx';
import { FragmentsTip } from '../pictures/FragmentsTip.tsx';
import { useInks } from '../pictures/inks.ts';
import { Picture } from '../pictures/Picture.tsx';
import { nearestPoint, type Point, pointOf, useSurface } from '../pictures/surface.ts';
import { usePreviewAt } from '../pictures/use-preview-at.ts';
import { useZoom } from '../pictures/use-zoom.ts';
import { useExploration } from '../use-exploration.ts';
import { drawMap, mapLegend } from './draw-map.ts';
import { boundsOf, mapZoomRules, projection } from './projection.ts';
import { useLasso } from './use-lasso.ts';

const COLOURINGS = [
  ['cluster', 'Colour by cluster'],
  ['language', 'Colour by language'],
  ['label', 'Colour by label'],
] as const;

function useGroups() {
  const { study, source, scope, question, address } = useExploration();
  const asked = { ...source, filter: scope, threshold: address.colour === 'cluster' ? question.threshold : 0 };
  return useEngine(
    [study.id, 'map groups', asked, address.colour],
    (api) => api.explore.mapGroups(asked, address.colour),
    {
      keepPrevious: true,
    },
  ).data;
}

function PlacedMap({ points }: { points: Float32Array }) {
  const { study, source, overview, address, change, select, chosen, previewed } = useExploration();
  const inks = useInks();
  const surface = useSurface();
  const { size } = surface;
  const count = points.length / 2;
  const [isLassoing, setLassoing] = useState(true);
  const rules = useMemo(() => mapZoomRules(size, isLassoing), [size, isLassoing]);
  const zoom = useZoom(JSON.stringify(source), surface, rules);
  const { transform } = zoom;
  const bounds = useMemo(() => boundsOf(points), [points]);
  const absentCount = useMemo(() => points.filter(Number.isNaN).length / 2, [points]);
  const pointAt = useMemo(() => projection(points, bounds, size, transform), [points, bounds, size, transform]);
  const groups = useGroups();
  const draw = useMemo(
    () => drawMap({ count, pointAt, zoomScale: transform.k, groups, chosen, previewed, inks }),
    [count, pointAt, transform, groups, chosen, previewed, inks],
  );

  const previewAt = usePreviewAt();
  const [hovered, setHovered] = useState<number>();
  const selectWhere = (test: (point: Point) => boolean) => {
    const inside = Array.from({ length: count }, (_, fragment) => fragment).filter((it) => test(pointAt(it)));
    select(encodeSelection(inside));
  };
  const pick = (at: Point) => {
    const fragment = nearestPoint(count, pointAt, at);
    if (fragment === undefined) select('');
    else previewAt([fragment]);
  };
  const lasso = useLasso((outline) => selectWhere((point) => polygonContains(outline, point)), pick);
  return (
    <Picture
      name="map"
      caption={`UMAP of ${counted(count - absentCount, study.unit)}`}
      surface={surface}
      zoom={zoom}
      draw={draw}
      legend={mapLegend(address.colour, groups, inks)}
      tooltip={
        hovered === undefined ? undefined : { at: pointAt(hovered), content: <FragmentsTip indices={[hovered]} /> }
      }
      overlay={
        lasso.outline && (
          <svg className="lasso" aria-hidden="true">
            <polygon points={lasso.outline.join(' ')} />
          </svg>
        )
      }
      canvas={{
        'aria-label': `Map of ${counted(count - absentCount, study.unit)}. Arrow keys pan; plus and minus zoom.`,
        className: isLassoing ? 'lassoing' : undefined,
        onPointerDown: isLassoing ? lasso.start : undefined,
        onPointerUp: lasso.finish,
        onPointerCancel: lasso.cancel,
        onPointerMove(event) {
          lasso.extend(event);
          setHovered(event.buttons ? undefined : nearestPoint(count, pointAt, pointOf(event)));
        },
        onPointerLeave: () => setHovered(undefined),
        onClick: isLassoing ? undefined : (event) => pick(pointOf(event)),
      }}
      controls={
        <>
          <Choice
            label="Colour"
            value={address.colour}
            options={overview.hasLabels ? COLOURINGS : COLOURINGS.slice(0, 2)}
            onChange={(colour) => change({ colour })}
          />
          <span />
          <IconButton icon={Lasso} label="Drag to select" aria-pressed={isLassoing} onClick={() => setLassoing(true)} />
          <IconButton icon={Hand} label="Drag to pan" aria-pressed={!isLassoing} onClick={() => setLassoing(false)} />
          <IconButton
            icon={SquareDashed}
            label="Select all in view"
            onClick={() => selectWhere(([x, y]) => x >= 0 && x <= size.width && y >= 0 && y <= size.height)}
          />
        </>
      }
    >
      <p className="hint">
        Near points are alike. Draw around some to select them.
        {absentCount > 0 && ` Not on the map, for want of a scored pair: ${counted(absentCount, study.unit)}.`}
      </p>
    </Picture>
  );
}

export function FragmentMap() {
  const { source } = useExploration();
  const map = useEngine([source.studyId, 'map', source], (api) => api.explore.map(source));
  return (
    <Loaded query={map} label="Drawing the map…">
      {(points) => <PlacedMap points={points} />}
    </Loaded>
  );
}
