import { Printer } from 'lucide-react';
import { useMemo } from 'react';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { counted } from '../../../core/format.ts';
import type { Overview } from '../../../engine/explore/summary.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { Filters } from '../../explore/Filters.tsx';
import { Matrix } from '../../explore/matrix/Matrix.tsx';
import { Summary } from '../../explore/summary/Summary.tsx';
import { ExplorationContext, useNewExploration } from '../../explore/use-exploration.ts';
import { useEngine } from '../../study/use-engine.ts';
import { StudyContext } from '../../study/use-study.ts';
import { Curves } from './Curves.tsx';
import { frozen } from './frozen.ts';
import { useViewSettings } from './frozen-engine.ts';
import { session } from './frozen-session.ts';
import { PairPanel } from './PairPanel.tsx';
import { PrintedPairs } from './PrintedPairs.tsx';
import { ReportLists } from './ReportLists.tsx';
import '../../explore/explore.css';
import './report.css';

const { name, madeAt, detector, dataset, hasCode, replacesNames } = frozen;
const { row } = session;

function Contents({ overview }: { overview: Overview }) {
  return (
    <ExplorationContext value={useNewExploration(detector, overview)}>
      <Summary />
      <Filters />
      <div className="explore-panes">
        <section className="card explore-pane" aria-label="Matrix">
          <div className="picture-pane">
            <Matrix />
          </div>
        </section>
        <ReportLists />
      </div>
      <PrintedPairs />
      <PairPanel />
      <Curves />
    </ExplorationContext>
  );
}

export function Report() {
  const view = useViewSettings();
  const study = useMemo(
    () => ({ ...row, settings: { ...row.settings, view }, unit: dataset.unit, explainedCount: 0 }),
    [view],
  );
  const overview = useEngine([row.id, 'overview'], (api) => api.explore.overview({ studyId: row.id, detector }));
  const { name: detectorName, summary } = detectorEntry(detector);
  const about = `${counted(row.fragmentCount, dataset.unit)}, by the detector ${detectorName}. ${summary}`;
  const printButton = (
    <button type="button" onClick={() => print()}>
      <Printer /> Print
    </button>
  );
  return (
    <StudyContext value={study}>
      <Screen title={name} question={about} actions={printButton}>
        <Loaded query={overview}>{(data) => <Contents overview={data} />}</Loaded>
        <footer className="hint">
          Made with Clonescope on {new Date(madeAt).toLocaleDateString('en-GB', { dateStyle: 'long' })}. This file makes
          no request. {!hasCode && 'It holds no code.'} {replacesNames && 'Names and paths are replaced.'}{' '}
          {hasCode && replacesNames && 'Comments are left out; the scores are those of the code as it was.'}
        </footer>
      </Screen>
    </StudyContext>
  );
}
