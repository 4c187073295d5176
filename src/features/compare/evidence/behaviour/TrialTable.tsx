import { useState } from 'react';
import type { ShownTrial } from '../../../../core/detectors/behaviour/evidence.ts';
import { formatCount } from '../../../../core/format.ts';
import { Checkbox } from '../../../../ui/Field.tsx';
import { Call, DifferenceBadge, type Heading } from './TrialCard.tsx';

const PAGE = 20;

export function TrialTable({ trials, parameters, labels }: Heading & { trials: readonly ShownTrial[] }) {
  const [onlyDiffering, setOnlyDiffering] = useState(false);
  const [wantedStart, setStart] = useState(0);
  const rows = trials
    .map((trial, at) => ({ trial, number: at + 1 }))
    .filter(({ trial }) => !onlyDiffering || trial.difference);
  const start = wantedStart < rows.length ? wantedStart : 0;
  const end = Math.min(rows.length, start + PAGE);
  return (
    <details className="card">
      <summary>Inputs tried ({formatCount(trials.length)})</summary>
      <div className="stack">
        <div className="row spread">
          <Checkbox checked={onlyDiffering} onChange={setOnlyDiffering}>
            Only those that differ
          </Checkbox>
          <div className="row">
            <span className="hint">
              {end > 0 ? `${formatCount(start + 1)}–${formatCount(end)} of ${formatCount(rows.length)}` : 'None'}
            </span>
            <button type="button" className="small" disabled={start === 0} onClick={() => setStart(start - PAGE)}>
              Previous
            </button>
            <button type="button" className="small" disabled={end === rows.length} onClick={() => setStart(end)}>
              Next
            </button>
          </div>
        </div>
        <div className="trial-table">
          <table aria-label="Inputs tried">
            <thead>
              <tr>
                <th>{parameters.map(({ name }) => name).join(', ') || 'Input'}</th>
                <th>{labels[0]}</th>
                <th>{labels[1]}</th>
                <th>Difference</th>
              </tr>
            </thead>
            <tbody>
              {rows.slice(start, end).map(({ trial, number }) => (
                <tr key={number}>
                  <td>
                    <code>{trial.input.join(', ')}</code>
                  </td>
                  {trial.calls.map((call, side) => (
                    <td key={labels[side]}>
                      <Call {...call} />
                    </td>
                  ))}
                  <td>
                    <DifferenceBadge {...trial} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </details>
  );
}
