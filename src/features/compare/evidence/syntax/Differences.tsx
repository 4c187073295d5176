import type { Both, Replacement } from '../../../../core/detectors/syntax/evidence.ts';
import { formatCount } from '../../../../core/format.ts';
import { VirtualList } from '../../../../ui/VirtualList.tsx';
import type { Mark } from './marks.ts';

const SHOWN_LENGTH = 300;

export function Replacements({ replacements }: { replacements: readonly Replacement[] }) {
  return (
    <div className="card stack syntax-differences">
      <h3>Renamed</h3>
      {replacements.length === 0 ? (
        <p className="hint">No name or literal differs within the matched blocks.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <div className="syntax-renames" tabIndex={0}>
          <table aria-label="Renamed">
            <thead>
              <tr>
                <th>First</th>
                <th>Second</th>
                <th>Kind</th>
                <th className="number">Times</th>
              </tr>
            </thead>
            <tbody>
              {replacements.map(({ a, b, kind, count }) => (
                <tr key={JSON.stringify([a, b])}>
                  <td>
                    <code>{a.slice(0, SHOWN_LENGTH)}</code>
                  </td>
                  <td>
                    <code>{b.slice(0, SHOWN_LENGTH)}</code>
                  </td>
                  <td className="muted">{kind}</td>
                  <td className="number">{formatCount(count)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}

interface EditsProps {
  edits: readonly Mark[];
  codes: Both<string>;
  current?: Mark;
  onSelect(mark: Mark): void;
}

export function Edits({ edits, codes, current, onSelect }: EditsProps) {
  const tally = (['changed', 'removed', 'added'] as const).map(
    (kind) => `${formatCount(edits.filter((edit) => edit.kind === kind).length)} ${kind}`,
  );
  return (
    <div className="card stack syntax-differences">
      <div className="row spread">
        <h3>Statements</h3>
        <span className="hint">{tally.join(', ')}</span>
      </div>
      {edits.length === 0 ? (
        <p className="hint">Every statement has its match.</p>
      ) : (
        <VirtualList label="Statements that differ" items={edits} rowHeight={40} maxHeight="18rem">
          {(edit) => (
            <button
              type="button"
              className="quiet syntax-edit"
              aria-current={edit === current}
              onClick={() => onSelect(edit)}
            >
              <span className={edit.className}>{edit.label}</span>
              <span>
                {(['a', 'b'] as const).map((side) => {
                  const region = edit[side];
                  return (
                    region && (
                      <code key={side} className="clipped">
                        {codes[side].slice(region.start, region.end).slice(0, SHOWN_LENGTH)}
                      </code>
                    )
                  );
                })}
              </span>
            </button>
          )}
        </VirtualList>
      )}
    </div>
  );
}
