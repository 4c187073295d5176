import { Play } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Field } from '../../../../ui/Field.tsx';
import { ErrorNotice } from '../../../../ui/Notice.tsx';
import { useEngineAction } from '../../../study/use-engine.ts';
import { useStudy } from '../../../study/use-study.ts';
import { type Heading, TrialCard } from './TrialCard.tsx';

interface Props extends Heading {
  pair: readonly [string, string];
  example: readonly string[];
}

export function OwnInput({ pair, example, parameters, labels }: Props) {
  const study = useStudy();
  const [texts, setTexts] = useState(parameters.map((_, at) => example[at] ?? ''));
  const trial = useEngineAction((api) => api.behaviour.tryInput(study.id, ...pair, texts));
  const run = (event: FormEvent) => {
    event.preventDefault();
    trial.mutate();
  };
  return (
    <section className="card stack" aria-label="Your own input">
      <h3>Try your own input</h3>
      <form className="own-input" onSubmit={run}>
        {parameters.map(({ name, type }, at) => (
          <Field key={name} label={`${name} (${type})`}>
            <input
              value={texts[at]}
              onChange={(event) => setTexts(texts.with(at, event.target.value))}
              spellCheck={false}
              autoCapitalize="off"
              required
            />
          </Field>
        ))}
        <button type="submit" disabled={trial.isPending}>
          <Play />
          Run both
        </button>
      </form>
      <ErrorNotice error={trial.error} />
      <div aria-live="polite">
        {trial.data && <TrialCard trial={trial.data} parameters={parameters} labels={labels} />}
      </div>
    </section>
  );
}
