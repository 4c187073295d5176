import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { counted } from '../../core/format.ts';
import type { Overview } from '../../engine/explore/summary.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ReportButton } from '../report/ReportButton.tsx';
import { DetectorPicker, WhenDetectorIsReady } from '../study/DetectorPicker.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useDetector, useStudy } from '../study/use-study.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { Filters } from './Filters.tsx';
import { Lists } from './lists/Lists.tsx';
import { Pictures } from './pictures/Pictures.tsx';
import { Summary } from './summary/Summary.tsx';
import { Untrained, useIsUntrained } from './Untrained.tsx';
import { ExplorationContext, useNewExploration } from './use-exploration.ts';
import './explore.css';

function Workspace({ detector, overview, children }: { detector: string; overview: Overview; children: ReactNode }) {
  return (
    <ExplorationContext value={useNewExploration(detector, overview)}>
      <Summary />
      <Filters />
      <div className="explore-panes">
        <Pictures />
        <Lists />
      </div>
      {children}
    </ExplorationContext>
  );
}

function useOverview(enabled: boolean) {
  const { id: studyId } = useStudy();
  const [detector] = useDetector();
  return useEngine([studyId, 'overview', detector], (api) => api.explore.overview({ studyId, detector }), { enabled });
}

function Surveyed({ children }: { children: ReactNode }) {
  const study = useStudy();
  const [detector] = useDetector();
  const overview = useOverview(true);
  return (
    <Loaded query={overview} label={`Comparing ${counted(study.fragmentCount, study.unit)}…`}>
      {(data) => (
        <Workspace key={detector} detector={detector} overview={data}>
          {children}
        </Workspace>
      )}
    </Loaded>
  );
}

function TooFew() {
  const study = useStudy();
  const files = (
    <Link className="button primary" to={studyPath(study.id, 'files')}>
      Add files
    </Link>
  );
  return (
    <EmptyState title="There is no pair to compare" actions={files}>
      This study has {counted(study.fragmentCount, study.unit)}. Add more files, or cut them into a smaller unit.
    </EmptyState>
  );
}

export function ExploreScreen() {
  const hasPairs = useStudy().fragmentCount > 1;
  const [detector] = useDetector();
  const isUntrained = useIsUntrained()(detector);
  const hasResults = useOverview(false).isSuccess;
  const [isExporting, setExporting] = useState(false);
  const actions = (
    <>
      <DetectorPicker />
      <button type="button" disabled={!hasResults} onClick={() => setExporting(true)}>
        <Download /> Export
      </button>
      <ReportButton disabled={!hasResults} />
    </>
  );
  return (
    <Screen title="Explore" question="What is alike in this code?" actions={actions} wide>
      {!hasPairs && <TooFew />}
      {hasPairs && isUntrained && <Untrained detector={detector} />}
      {hasPairs && !isUntrained && (
        <WhenDetectorIsReady>
          <Surveyed>{isExporting && <ExportDialog onClose={() => setExporting(false)} />}</Surveyed>
        </WhenDetectorIsReady>
      )}
    </Screen>
  );
}
