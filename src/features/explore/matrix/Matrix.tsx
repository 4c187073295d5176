import { ScanSearch } from 'lucide-react';
import { type MouseEvent, useMemo, useState } from 'react';
import type { Arrangement } from '../../../core/explore/arrangement.ts';
import { runsAt } from '../../../core/explore/linkage.ts';
import { counted } from '../../../core/format.ts';
import type { MatrixQuestion } from '../../../engine/explore/matrix.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ErrorNotice, Notice } from '../../../ui/Notice.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { Choice } from '../Choice.tsx';
import { IconButton } from '../IconButton.tsx';
import { useInks } from '../pictures/inks.ts';
import { Picture } from '../pictures/Picture.tsx';
import { useScoreScale } from '../pictures/score-scale.ts';
import { type Point, pointOf, useSurface } from '../pictures/surface.ts';
import { usePreviewAt } from '../pictures/use-preview-at.ts';
import { useZoom } from '../pictures/use-zoom.ts';
import { useExploration } from '../use-exploration.ts';
import { CellTip } from './CellTip.tsx';
import { drawMatrix } from './draw-matrix.ts';
import { cellUnder, fittingPitch, frameOf, matrixZoomRules } from './geometry.ts';
import { matrixLegend } from './legend.ts';
import { useTiles } from './use-tiles.ts';

const ORDERS = [
  ['cluster', 'By cluster'],
  ['path', 'By path'],
  ['label', 'By label'],
] as const;

/** Under this many pixels a cell is too small to aim at, so a click zooms in. */
const PICKED_FROM = 4;
const PITCH_AROUND_PAIR = 36;

function ArrangedMatrix({ question, order, joins, names }: Arrangement & { question: MatrixQuestion }) {
  const { study, overview, change, threshold, chosen: isChosen, previewed: previewedFragments } = useExploration();
  const inks = useInks();
  const scale = useScoreScale(threshold);
  const surface = useSurface();
  const [count, side] = [order.length, surface.size.width];
  const rules = useMemo(() => matrixZoomRules(count, side), [count, side]);
  const zoom = useZoom(JSON.stringify(question), surface, rules);
  const frame = useMemo(() => frameOf(count, side, zoom.transform), [count, side, zoom.transform]);
  const { tiles, isScored, error, retry } = useTiles(question, frame);
  const [pointer, setPointer] = useState<Point>();
  const previewAt = usePreviewAt();

  const blocks = useMemo(() => runsAt(joins, threshold), [joins, threshold]);
  const chosen = useMemo(() => {
    const positions = Array.from(order.keys()).filter((position) => isChosen?.[order[position]] !== 0);
    return positions.length < order.length ? positions : undefined;
  }, [order, isChosen]);
  const previewed = useMemo(() => {
    const positions = (previewedFragments ?? []).map((fragment) => order.indexOf(fragment));
    return positions.includes(-1) ? [] : positions;
  }, [order, previewedFragments]);

  const pick = (event: MouseEvent) => {
    const cell = cellUnder(frame, pointOf(event));
    if (!cell) return;
    if (frame.pitch < PICKED_FROM) zoom.zoomBy(4, pointOf(event));
    else previewAt([order[cell.row], order[cell.column]]);
  };
  const closeIn = () => {
    const fitting = fittingPitch(count, side);
    const [row, column = row] = previewed;
    const [first, last] = [chosen?.[0] ?? 0, chosen?.at(-1) ?? count];
    const middle = (first + last) / 2;
    const pitch =
      row === undefined ? Math.min(PITCH_AROUND_PAIR, (0.5 * side) / (last - first + 1)) : PITCH_AROUND_PAIR;
    zoom.zoomTo(pitch / fitting, [((column ?? middle) + 0.5) * fitting, ((row ?? middle) + 0.5) * fitting]);
  };
  const hovered = pointer && cellUnder(frame, pointer);
  const pooling =
    frame.level > 0 ? ` A cell shows the best score known among ${2 ** frame.level} × ${2 ** frame.level}.` : '';
  return (
    <Picture
      name="matrix"
      caption={`${counted(count, study.unit)} by ${question.ordering}.${pooling}`}
      surface={surface}
      zoom={zoom}
      draw={(context) => drawMatrix(context, { frame, tiles, scale, inks, blocks, names, chosen, previewed })}
      legend={matrixLegend(overview, scale, inks, isScored)}
      tooltip={hovered && { at: pointer, content: <CellTip {...hovered} level={frame.level} tiles={tiles} /> }}
      canvas={{
        'aria-label': `Similarity matrix of ${counted(count, study.unit)}. Arrow keys pan; plus and minus zoom.`,
        onClick: pick,
        onPointerMove: (event) => setPointer(event.buttons ? undefined : pointOf(event)),
        onPointerLeave: () => setPointer(undefined),
      }}
      controls={
        <>
          <Choice
            label="Order"
            value={question.ordering}
            options={overview.hasLabels ? ORDERS : ORDERS.slice(0, 2)}
            onChange={(order) => change({ order })}
          />
          <span className="hint clipped">{pooling ? 'Best known score in each block' : ''}</span>
          <IconButton
            icon={ScanSearch}
            label="Zoom to the selection"
            disabled={previewed.length === 0 && !chosen?.length}
            onClick={closeIn}
          />
        </>
      }
    >
      <ErrorNotice error={error} onRetry={retry} />
    </Picture>
  );
}

export function Matrix() {
  const { source, scope, address, overview } = useExploration();
  const ordering = address.order === 'label' && !overview.hasLabels ? 'cluster' : address.order;
  const asked = { ...source, scope, ordering };
  // The question comes back with its answer, so that new scores make it a new object and the tiles are dropped.
  const arranged = useEngine(
    [source.studyId, 'arrangement', asked],
    async (api) => ({ question: { ...asked }, ...(await api.explore.arrangement(asked)) }),
    { keepPrevious: true },
  );
  return (
    <Loaded query={arranged}>
      {(data) =>
        data.order.length > 0 ? <ArrangedMatrix {...data} /> : <Notice>Nothing passes the filters. Loosen them.</Notice>
      }
    </Loaded>
  );
}
