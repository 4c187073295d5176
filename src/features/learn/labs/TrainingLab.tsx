import { proxy } from 'comlink';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { counted, formatPercent } from '../../../core/format.ts';
import type { Marks } from '../../../core/lessons/cross-test.ts';
import { SET_IDS, SETS, type SetId } from '../../../core/lessons/set-names.ts';
import type { CurvePoint } from '../../../core/training/trainer.ts';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useEngineAction } from '../../study/use-engine.ts';
import { SetCard } from './SetCard.tsx';
import './labs.css';

const accuracyOf = ({ pairs, missed, falseAlarms }: Marks) => 1 - (missed + falseAlarms) / pairs;

function Result({ tested, marks }: { tested: SetId; marks?: Marks }) {
  const accuracy = marks ? accuracyOf(marks) : Number.NaN;
  return (
    <div className={marks && (accuracy >= 0.8 ? 'good' : 'bad')}>
      <dt>
        {marks ? `On ${marks.pairs} new pairs of ` : 'Tested on '}
        {SETS[tested].name}
      </dt>
      <dd>
        <strong>{formatPercent(accuracy, 0)}</strong>
        <p>{marks ? `${marks.missed} missed, ${counted(marks.falseAlarms, 'false alarm')}` : 'Not trained yet'}</p>
      </dd>
    </div>
  );
}

function Training({ id }: { id: SetId }) {
  const [curve, setCurve] = useState<readonly CurvePoint[]>([]);
  const train = useEngineAction((api, seed: number) => api.learn.train(id, seed, proxy(setCurve)));
  const last = curve.at(-1);
  return (
    <>
      <div className="row">
        <button
          type="button"
          className={train.isIdle ? 'primary' : undefined}
          disabled={train.isPending}
          onClick={() => train.mutate((train.variables ?? 0) + 1)}
        >
          <Play /> {train.data ? 'Train again' : `Train on ${SETS[id].name}`}
        </button>
        <LossLine curve={curve} />
        {last?.loss !== undefined && (
          <span className="hint">
            Epoch {Math.floor(last.epoch)}, loss {last.loss.toFixed(3)}
          </span>
        )}
      </div>
      <ErrorNotice error={train.error} />
      <dl className="lab-figures cross-test" aria-live="polite">
        {SET_IDS.map((tested) => (
          <Result key={tested} tested={tested} marks={train.data?.[tested]} />
        ))}
      </dl>
    </>
  );
}

function LossLine({ curve }: { curve: readonly CurvePoint[] }) {
  const losses = curve.flatMap(({ loss }) => loss ?? []);
  if (losses.length < 2) return null;
  return (
    <svg
      className="loss-line"
      viewBox={`0 0 ${losses.length - 1} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label="The training loss"
    >
      <polyline points={losses.map((loss, at) => `${at},${1 - loss / Math.max(...losses)}`).join(' ')} />
    </svg>
  );
}

export function TrainingLab() {
  return (
    <>
      <div className="columns">
        {SET_IDS.map((id) => (
          <SetCard key={id} id={id}>
            <Training id={id} />
          </SetCard>
        ))}
      </div>
      <p>
        Guessing scores 50%. In Copies, the clones are the pairs that look alike. In Contest, the pairs that look most
        alike share an author, not a task. The network is never told what “does the same” means: it finds whatever
        separates the labels in front of it.
      </p>
    </>
  );
}
