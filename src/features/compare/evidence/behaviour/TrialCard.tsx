import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { DIFFERENCE_NAMES } from '../../../../core/behaviour/difference-kinds.ts';
import type { WitnessTest } from '../../../../core/behaviour/witness/tests.ts';
import type {
  BehaviourEvidence,
  ShownCall,
  ShownTrial,
  Witness,
} from '../../../../core/detectors/behaviour/evidence.ts';
import { download } from '../../../../ui/download.ts';

/** What every view of a trial needs beside it. */
export interface Heading {
  readonly parameters: NonNullable<BehaviourEvidence['parameters']>;
  readonly labels: readonly [string, string];
}

export function Call({ ending, printed, changes }: ShownCall) {
  const lines = [
    ending,
    ...changes.map((change) => `left ${change}`),
    ...(printed ? [`printed ${JSON.stringify(printed)}`] : []),
  ];
  return <code>{lines.join('\n')}</code>;
}

export function DifferenceBadge({ difference, isJudged }: ShownTrial) {
  if (difference) return <span className="badge warn">{DIFFERENCE_NAMES[difference]}</span>;
  return <span className={isJudged ? 'badge good' : 'badge'}>{isJudged ? 'No difference' : 'Not judged'}</span>;
}

function CopyTest({ framework, fileName, text }: WitnessTest) {
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A page on plain HTTP, or one that was refused, has no clipboard.
      download(new Blob([text]), fileName);
    }
  };
  return (
    <button type="button" className="small" onClick={copy}>
      {copied === text ? <Check /> : <Copy />}
      {copied === text ? `Copied: save it as ${fileName}` : `Copy as a ${framework} test`}
    </button>
  );
}

export function TrialCard({ trial, parameters, labels }: Heading & { trial: Witness }) {
  const input = parameters.map(({ name }, at) => `${name} = ${trial.input[at]}`).join('\n');
  return (
    <div className="stack">
      <dl className="trial-card">
        <div>
          <dt className="hint">Input</dt>
          <dd>
            <code>{input || 'no arguments'}</code>
          </dd>
        </div>
        {trial.calls.map((call, side) => (
          <div key={labels[side]}>
            <dt className="hint">{labels[side]}</dt>
            <dd>
              <Call {...call} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="row spread">
        <DifferenceBadge {...trial} />
        <div className="row">
          {trial.tests.map((test) => (
            <CopyTest key={test.framework} {...test} />
          ))}
        </div>
      </div>
    </div>
  );
}
