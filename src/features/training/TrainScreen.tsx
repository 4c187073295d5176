import { Link, useSearchParams } from 'react-router';
import { DETECTORS, type DetectorEntry } from '../../core/detectors/registry.ts';
import type { Trainable } from '../../core/training/trainer.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { LlmNotice } from '../explain/LlmNotice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { CurveCard } from './CurveCard.tsx';
import { Departures } from './Departures.tsx';
import { ModelList } from './ModelList.tsx';
import { TrainForm } from './TrainForm.tsx';
import { useRun } from './use-run.ts';
import './training.css';

type Learner = DetectorEntry & { training: Trainable };

const LEARNERS = DETECTORS.filter((entry): entry is Learner => entry.training !== undefined);

function Training({
  learner: { id, name, summary, training },
  onSwitch,
}: {
  learner: Learner;
  onSwitch: (detector: string) => void;
}) {
  const study = useStudy();
  const run = useRun(id);
  const shipped = useEngine([null, 'shipped card', id], (api) => api.training.shippedCard(id), { watch: [] });
  const models = useEngine([null, 'trained models', id], (api) => api.training.models(id), {
    watch: ['detectors', 'library'],
  });
  const own = models.data?.filter(({ studyId }) => studyId === study.id) ?? [];
  const chosen = own.find((model) => model.id === study.settings.detectors.trainedModels[id]?.id);
  const names = Array.from(
    { length: own.length + 1 },
    (_, at) => `${name} on ${study.name}${at > 0 ? ` (${at + 1})` : ''}`,
  );
  return (
    <>
      <LlmNotice detector={id} />
      <div className="columns">
        <section className="card stack" aria-label="New model">
          <h2>A new {name} model</h2>
          <p className="muted">{summary}</p>
          <Departures detector={id} />
          <TrainForm
            detector={id}
            trainable={training}
            suggestedName={names.find((free) => own.every((model) => model.name !== free)) as string}
            isRunning={run.isRunning}
            onStart={run.start}
          />
        </section>
        <CurveCard
          run={run}
          inUse={chosen ?? (shipped.data ? { name: 'shipped weights', card: shipped.data } : undefined)}
        />
      </div>
      <ErrorNotice error={shipped.error} onRetry={shipped.refetch} />
      <Loaded query={models}>
        {(all) => <ModelList detector={id} shipped={shipped.data ?? undefined} models={all} onImported={onSwitch} />}
      </Loaded>
      <p className="hint">
        The model in use scores for {name} on every screen of this study.{' '}
        <Link to={studyPath(study.id, 'evaluate', { detector: id })}>Measure it in Evaluate.</Link>
      </p>
    </>
  );
}

export function TrainScreen() {
  const study = useStudy();
  const [parameters, setParameters] = useSearchParams();
  const wishes = [parameters.get('detector'), study.settings.view.detector, 'cclearner'];
  const [learner] = wishes.flatMap((wish) => LEARNERS.filter(({ id }) => id === wish));
  const choose = (detector: string) => setParameters({ detector });
  const picker = (
    <label className="row">
      <span className="muted">Detector</span>
      <select aria-label="Detector" value={learner.id} onChange={({ target }) => choose(target.value)}>
        {LEARNERS.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Screen title="Train" question="What can a detector learn from this study?" actions={picker}>
      <Training key={`${study.id}/${learner.id}`} learner={learner} onSwitch={choose} />
    </Screen>
  );
}
