import { Link } from 'react-router';
import type { Evaluation } from '../../engine/evaluate.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { counted, formatScore } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { DetectorPicker, WhenDetectorIsReady } from '../study/DetectorPicker.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useDetector, useStudy, useThreshold } from '../study/use-study.ts';
import { KindCard } from './KindCard.tsx';
import './evaluate.css';

const SOURCES: Record<Evaluation['source'], string> = {
  listed: 'as the data set lists them',
  groups: "drawn from the data set's groups with a fixed seed",
  marks: 'from your marks',
};

function NoLabels({ evaluation: { cloneCount, nonCloneCount } }: { evaluation: Evaluation }) {
  const explore = (
    <Link className="button primary" to={studyPath(useStudy().id, 'explore')}>
      Mark pairs in Explore
    </Link>
  );
  return (
    <EmptyState title="Curves need labels of both kinds" actions={explore}>
      This study has {counted(cloneCount, 'pair')} labelled as clones and {counted(nonCloneCount, 'pair')} labelled as
      non-clones. Mark some yourself, or open a data set with a pairs.csv.
    </EmptyState>
  );
}

function Curves() {
  const study = useStudy();
  const [detector] = useDetector();
  const [threshold, move] = useThreshold(detector);
  const query = useEngine([study.id, 'curves', detector], (api) => api.evaluate.curves(study.id, detector), {
    also: ['marks'],
  });
  const show = (evaluation: Evaluation) => {
    const { kinds, source, cloneCount, nonCloneCount, markCount } = evaluation;
    if (kinds.length === 0) return <NoLabels evaluation={evaluation} />;
    return (
      <>
        <label className="card threshold-slider">
          <span>Threshold</span>
          <input
            type="range"
            aria-label="Threshold"
            min={0}
            max={1}
            step={0.001}
            value={threshold}
            onChange={(event) => move(event.target.valueAsNumber)}
          />
          <strong className="number">{formatScore(threshold)}</strong>
        </label>
        <div className="columns kinds">
          {kinds.map((curves) => (
            <KindCard key={curves.kind} curves={curves} threshold={threshold} onMove={move} />
          ))}
        </div>
        <p className="hint">
          {counted(cloneCount, 'clone')} and {counted(nonCloneCount, 'non-clone')}, {SOURCES[source]}
          {source !== 'marks' && markCount > 0 && `, with ${counted(markCount, 'mark')} of yours`}. recall_E is the
          share of clones that are called clones, recall_I the share of non-clones that are called non-clones, and
          accuracy is their mean.
        </p>
      </>
    );
  };
  return (
    <Loaded query={query} label="Scoring the labelled pairs…">
      {show}
    </Loaded>
  );
}

export function EvaluateScreen() {
  return (
    <Screen title="Evaluate" question="How good is this detector?" actions={<DetectorPicker />}>
      <WhenDetectorIsReady>
        <Curves />
      </WhenDetectorIsReady>
    </Screen>
  );
}
