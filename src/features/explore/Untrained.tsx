import { Link } from 'react-router';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { weightsId } from '../../core/training/weights.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { studyPath } from '../study/paths.ts';
import { useStudy } from '../study/use-study.ts';

export function useIsUntrained(): (detector: string) => boolean {
  const { detectors } = useStudy().settings;
  return (detector) => detectorEntry(detector).training !== undefined && !weightsId(detector, detectors);
}

export function Untrained({ detector }: { detector: string }) {
  const train = (
    <Link className="button primary" to={studyPath(useStudy().id, 'train', { detector })}>
      Train it
    </Link>
  );
  return (
    <EmptyState title={`${detectorEntry(detector).name} has not been trained`} actions={train}>
      It learns from labelled pairs, such as those that you mark here. Train it first, or choose another detector.
    </EmptyState>
  );
}
