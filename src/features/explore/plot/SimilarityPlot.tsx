import { useMemo, useState } from 'react';
import { DETECTORS, type DetectorEntry, detectorEntry } from '../../../core/detectors/registry.ts';
import { SYNTAX } from '../../../core/explore/pair-types.ts';
import { counted, formatCount, formatScore } from '../../../core/format.ts';
import type { Plot } from '../../../engine/explore/plot.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { useThreshold } from '../../study/use-study.ts';
import { Choice } from '../Choice.tsx';
import { FragmentsTip } from '../pictures/FragmentsTip.tsx';
import { useInks } from '../pictures/inks.ts';
import { Picture } from '../pictures/Picture.tsx';
import { nearestPoint, pointOf, useSurface } from '../pictures/surface.ts';
import { usePreviewAt } from '../pictures/use-preview-at.ts';
import { useIsUntrained } from '../Untrained.tsx';
import { useExploration } from '../use-exploration.ts';
import { drawPlot, floorOf, place } from './draw-plot.ts';

function useFunctionalDetectors(): DetectorEntry[] {
  const { study } = useExploration();
  const isUntrained = useIsUntrained();
  return DETECTORS.filter(
    ({ id, needs }) =>
      id !== SYNTAX && !isUntrained(id) && (study.explainedCount > 0 || !needs.includes('explanations')),
  );
}

function ScoredPlot({ plot, functional: { id, name } }: { plot: Plot; functional: DetectorEntry }) {
  const { source, question, change, chosen, previewed } = useExploration();
  const [threshold] = useThreshold(id);
  const inks = useInks();
  const surface = useSurface();
  const choices = useFunctionalDetectors().map((entry) => [entry.id, `Against ${entry.name.toLowerCase()}`] as const);
  const floor = floorOf(plot, threshold);
  const needsBoth = question.filter.selection !== undefined && chosen?.indexOf(1) !== chosen?.lastIndexOf(1);
  const draw = useMemo(
    () => drawPlot({ plot, name, threshold, floor, chosen, needsBoth, previewed, inks }),
    [plot, name, threshold, floor, chosen, needsBoth, previewed, inks],
  );
  const previewAt = usePreviewAt();
  const [hovered, setHovered] = useState<number>();
  const pointAt = (at: number) => place(plot.syntactic[at], plot.functional[at], surface.size, floor);
  const unscored = plot.a.filter((_, at) => Number.isNaN(plot.syntactic[at] + plot.functional[at])).length;
  const shown = counted(plot.a.length - unscored, 'pair');
  const amount =
    plot.a.length < plot.listedCount ? `${shown} of ${formatCount(plot.listedCount)}, most from the top` : shown;
  const tip = (at: number) => (
    <>
      <strong>
        Syntax {formatScore(plot.syntactic[at])}, {name.toLowerCase()} {formatScore(plot.functional[at])}
      </strong>
      <FragmentsTip indices={[plot.a[at], plot.b[at]]} />
    </>
  );
  return (
    <Picture
      name="plot"
      caption={`Syntax against ${name.toLowerCase()} (threshold ${formatScore(threshold)}): ${amount}`}
      surface={surface}
      draw={draw}
      legend={[
        { label: 'T4 clones', fill: inks.orange },
        { label: 'Clones that look alike', fill: inks.blue },
        { label: `Under ${formatScore(threshold)}`, fill: inks.strongLine },
      ]}
      tooltip={hovered === undefined ? undefined : { at: pointAt(hovered), content: tip(hovered) }}
      canvas={{
        'aria-label': `Plot of syntactic against functional similarity for ${shown}`,
        onPointerMove: (event) => setHovered(nearestPoint(plot.a.length, pointAt, pointOf(event))),
        onPointerLeave: () => setHovered(undefined),
        onClick(event) {
          const at = nearestPoint(plot.a.length, pointAt, pointOf(event));
          if (at !== undefined) previewAt([plot.a[at], plot.b[at]]);
        },
      }}
      controls={
        <>
          {source.detector === SYNTAX && (
            <Choice
              label="Functional detector"
              value={id}
              options={choices}
              onChange={(against) => change({ against })}
            />
          )}
          <span />
          <button type="button" className="small" onClick={() => change({ detector: id, type: 'T4', list: 'pairs' })}>
            List the T4 pairs
          </button>
        </>
      }
    >
      <p className="hint">
        {amount}.{unscored > 0 && ` Left out for want of a score: ${counted(unscored, 'pair')}.`}
      </p>
    </Picture>
  );
}

function PlotAgainst({ functional }: { functional: DetectorEntry }) {
  const { study, scope } = useExploration();
  const source = { studyId: study.id, detector: functional.id };
  const plot = useEngine([study.id, 'plot', source, scope], (api) => api.explore.plot(source, scope));
  return (
    <Loaded query={plot} label="Scoring the pairs both ways…">
      {(data) => <ScoredPlot plot={data} functional={functional} />}
    </Loaded>
  );
}

export function SimilarityPlot() {
  const { study, source, address, change } = useExploration();
  const detectors = useFunctionalDetectors();
  const against = detectors.find(({ id }) => id === (address.against ?? (study.explainedCount > 0 && 'explain')));
  const functional = source.detector === SYNTAX ? against : detectorEntry(source.detector);
  if (functional) return <PlotAgainst functional={functional} />;
  const ready = detectors.filter(({ training, needs }) => !training && !needs.includes('judgements'));
  const buttons = ready.map(({ id, name, summary }) => (
    <button key={id} type="button" title={summary} onClick={() => change({ against: id })}>
      {name}
    </button>
  ));
  return (
    <EmptyState title="Set syntax against function" actions={buttons}>
      Pairs that do the same thing but are written differently stand out in one corner. Choose the detector that judges
      what the code does.
    </EmptyState>
  );
}
