import type { CclearnerEvidence, TokenTally } from '../../../../core/detectors/cclearner/evidence.ts';
import { formatScore } from '../../../../core/format.ts';
import { Departures } from '../../../training/Departures.tsx';
import './learned.css';

const MOST_SHOWN = 12;

function Tokens({ label, tokens }: { label: string; tokens: readonly TokenTally[] }) {
  return (
    <td data-label={tokens.length > 0 ? label : undefined}>
      {tokens.slice(0, MOST_SHOWN).map(({ text, times }) => (
        <code key={text} title={`${times[0]} in the first, ${times[1]} in the second`}>
          {text}
        </code>
      ))}
      {tokens.length > MOST_SHOWN && <span className="hint">and {tokens.length - MOST_SHOWN} more</span>}
    </td>
  );
}

const GROUPS: Record<string, (tally: TokenTally) => boolean> = {
  'In both': ({ times }) => times[0] > 0 && times[1] > 0,
  'Only in the first': ({ times }) => times[1] === 0,
  'Only in the second': ({ times }) => times[0] === 0,
};

export function TokenClasses({ evidence }: { evidence: CclearnerEvidence }) {
  return (
    <section className="card stack" aria-label="Token classes">
      <h3>The eight numbers that the network reads</h3>
      <table className="token-classes">
        <thead>
          <tr>
            {['Class', 'Similarity', ...Object.keys(GROUPS)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {evidence.map(({ name, similarity, tokens }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="class-similarity">
                <progress aria-label={name} value={similarity} /> {formatScore(similarity)}
              </td>
              {Object.entries(GROUPS).map(([label, holds]) => (
                <Tokens key={label} label={label} tokens={tokens.filter(holds)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        Each is 1 − Σ|a − b| / Σ(a + b) over the counts of a class's tokens, or 0.5 where neither has any.
      </p>
      <Departures detector="cclearner" />
    </section>
  );
}
