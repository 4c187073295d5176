import { Play } from 'lucide-react';
import { type FormEvent, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { counted } from '../../core/format.ts';
import { LOOP_FIELDS, type OptionValues, type TrainingOptions } from '../../core/training/options.ts';
import type { Trainable } from '../../core/training/trainer.ts';
import type { DataSummary } from '../../engine/training/study-data.ts';
import type { RunPlan } from '../../storage/checkpoints.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Checkbox, Field } from '../../ui/Field.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { OptionInput } from './OptionInput.tsx';
import { PREREQUISITES } from './prerequisites.ts';

interface Props {
  detector: string;
  trainable: Trainable;
  suggestedName: string;
  isRunning: boolean;
  onStart: (plan: RunPlan) => void;
}

function describe({ fragments, clones, nonClones, testPairs }: DataSummary, isSelfSupervised = false): string {
  const pairs = `${counted(clones, 'clone')} and ${counted(nonClones, 'non-clone')}`;
  const use = isSelfSupervised
    ? `It learns from the code of ${counted(fragments, 'fragment')}, with no labels. Labels, where there are any, choose its threshold.`
    : `It learns from ${pairs}. Some are held out, to stop early and to choose its threshold.`;
  return testPairs > 0 ? `${use} The ${counted(testPairs, 'test pair')} are left for Evaluate.` : use;
}

export function TrainForm({ detector, trainable, suggestedName, isRunning, onStart }: Props) {
  const study = useStudy();
  const [name, setName] = useState('');
  const [given, setGiven] = useState<OptionValues>({});
  const [usesBothHalves, setUsesBothHalves] = useState(false);
  const { data, error, refetch } = useEngine(
    [study.id, 'training data', detector, usesBothHalves],
    (api) => api.training.data(study.id, detector, usesBothHalves),
    { watch: ['data', 'marks'], keepPrevious: true },
  );
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Busy />;
  if (!trainable.isSelfSupervised && Math.min(data.clones, data.nonClones) < 2) {
    return (
      <Notice>
        Training needs at least two clones and two non-clones, and this study has {data.clones} and {data.nonClones}{' '}
        outside its test pairs. <Link to={studyPath(study.id, 'explore')}>Mark pairs in Explore</Link>, or{' '}
        <Link to={studyPath(study.id, 'files')}>add a list of labelled pairs</Link>.
      </Notice>
    );
  }
  const options = { ...trainable.defaults(given), ...given } as TrainingOptions;
  const setOption = (key: string, value: number | string) => setGiven((current) => ({ ...current, [key]: value }));
  const fields = [...(trainable.fields ?? []), ...LOOP_FIELDS].filter(({ when = {} }) =>
    Object.entries(when).every(([key, value]) => options[key] === value),
  );
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onStart({
      name: name.trim() || suggestedName,
      usesBothHalves,
      options: Object.fromEntries(fields.map(({ key }) => [key, options[key]])),
    });
    setName('');
  };
  const start = (
    <div className="row">
      <button type="submit" className="primary" disabled={isRunning}>
        <Play /> Start training
      </button>
    </div>
  );
  const Prerequisite = PREREQUISITES[detector];
  return (
    <form className="stack" onSubmit={submit}>
      <p>{describe(data, trainable.isSelfSupervised)}</p>
      {data.isHalved && (
        <Checkbox checked={usesBothHalves} onChange={setUsesBothHalves}>
          Also learn from the half that Evaluate tests on, for a model to use on other code
        </Checkbox>
      )}
      <Field label="Name">
        <input value={name} placeholder={suggestedName} onChange={({ target }) => setName(target.value)} />
      </Field>
      <div className="training-options">
        {fields.map((field) => (
          <OptionInput
            key={field.key}
            field={field}
            value={options[field.key]}
            onChange={(typed) => setOption(field.key, typed)}
          />
        ))}
      </div>
      <Suspense fallback={<Busy />}>
        {Prerequisite ? (
          <Prerequisite options={options} setOption={setOption}>
            {start}
          </Prerequisite>
        ) : (
          start
        )}
      </Suspense>
    </form>
  );
}
