import { Play } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { DETECTORS } from '../../core/detectors/registry.ts';
import { counted } from '../../core/format.ts';
import type { StudyRow } from '../../storage/database.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { useAddress } from './address.ts';
import { ChoicesButton } from './ChoicesButton.tsx';
import { ReportView } from './ReportView.tsx';
import { Ticks } from './Ticks.tsx';
import { useAsked } from './use-report.ts';
import { useTicked } from './views.tsx';

const labelled = ({ id, name, fragmentCount }: StudyRow) => ({
  id,
  name: `${name} (${counted(fragmentCount, 'fragment')})`,
});

function Plan({ studies, detectors }: { studies: readonly { id: string; name: string }[]; detectors: string[] }) {
  const [address, change] = useAddress();
  const { id: own } = useStudy();
  const present = address.on.filter((id) => studies.some((study) => study.id === id));
  const [on, setOn] = useState(present.length > 0 ? present : [own]);
  const [ticked, setTicked] = useState(detectors);
  const isRun = String([on, ticked]) === String([address.on, detectors]);
  const trainings = on.length * DETECTORS.filter(({ id, training }) => training && ticked.includes(id)).length;
  return (
    <section className="card stack">
      <Ticks label="Data sets" options={studies} ticked={on} onChange={setOn} />
      <Ticks label="Detectors" options={DETECTORS} ticked={ticked} onChange={setTicked} />
      <div className="row">
        <button type="button" className="primary" disabled={isRun} onClick={() => change({ on, with: ticked })}>
          <Play /> Run
        </button>
        <ChoicesButton />
        <p className="hint">
          {trainings > 0 && `It trains ${trainings === 1 ? 'one model' : `${trainings} models`}. `}What is finished is
          kept, so a stopped run goes on where it was. Add data sets on <Link to="/">Home</Link>.
        </p>
      </div>
    </section>
  );
}

export function BenchmarksView() {
  const [{ on }] = useAddress();
  const detectors = useTicked(DETECTORS);
  const asked = useAsked(detectors);
  const studies = useEngine([null, 'benchmarks'], (api) => api.study.list(), { watch: ['library'] });
  return (
    <>
      <Loaded query={studies}>
        {(list) => <Plan key={String([on, detectors])} studies={list.map(labelled)} detectors={detectors} />}
      </Loaded>
      {on.length > 0 && <ReportView asked={asked} busy="Training and scoring…" />}
    </>
  );
}
