import { Tabs } from 'radix-ui';
import type { DetectorEntry } from '../../core/detectors/registry.ts';
import { formatScore } from '../../core/format.ts';
import { reaches } from '../../core/pairs/survey.ts';
import { Busy } from '../../ui/Busy.tsx';
import { useThreshold } from '../study/use-study.ts';
import { type FragmentPair, useComparison } from './use-comparison.ts';

export function Score({ score, threshold, cloneType }: { score: number; threshold: number; cloneType?: string }) {
  if (Number.isNaN(score)) return <span className="muted">No score</span>;
  const isClone = reaches(score, threshold);
  return (
    <>
      <span className="row">
        <span className="score">{formatScore(score)}</span>
        <span className={isClone ? 'badge good' : 'badge'}>{isClone ? 'Clone' : 'Not a clone'}</span>
        {cloneType && <span className="badge info">{cloneType}</span>}
      </span>
      <span className="score-bar" title={`The threshold is ${formatScore(threshold)}`}>
        <span style={{ width: `${100 * Math.max(0, score)}%` }} />
        <span style={{ left: `${100 * threshold}%` }} />
      </span>
    </>
  );
}

export function ScoreTab({
  detector,
  pair,
  isAsked,
}: {
  detector: DetectorEntry;
  pair: FragmentPair;
  isAsked: boolean;
}) {
  const { data, isError } = useComparison(detector.id, pair, isAsked);
  const [threshold] = useThreshold(detector.id);
  if (!isAsked) {
    return (
      <Tabs.Trigger value={detector.id} className="small other-tab" title={detector.summary}>
        {detector.name}
      </Tabs.Trigger>
    );
  }
  return (
    <Tabs.Trigger value={detector.id} className="score-tab">
      <span className="hint">{detector.name}</span>
      {data && <Score score={data.score} threshold={threshold} cloneType={data.cloneType} />}
      {!data && (isError ? <span className="muted">No score</span> : <Busy />)}
    </Tabs.Trigger>
  );
}
