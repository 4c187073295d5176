import { useState } from 'react';
import { kindOf, ROLE_NAMES, ROLES, type Role, type Roles } from '../../core/datasets/options.ts';
import type { TableReport } from '../../core/datasets/report.ts';
import { Dialog } from '../../ui/Dialog.tsx';

const KINDS = {
  fragments: 'Each row is one fragment.',
  'code-pairs': 'Each row is a pair of fragments.',
  'pair-list': 'Each row names a pair of fragments by their ids.',
};

const TOO_FEW = 'It will be left out, unless you choose a column of code, the two codes of a pair, or its two ids.';

function withRole(roles: Roles, column: number, role: Role | ''): Roles {
  const others = Object.fromEntries(Object.entries(roles).filter(([, played]) => played !== column));
  return role ? { ...others, [role]: column } : others;
}

function Preview({ table, roles, onChange }: { table: TableReport; roles: Roles; onChange: (roles: Roles) => void }) {
  const kind = kindOf(roles);
  const columns = table.columns.map((name, at) => ({
    at,
    name: name || `Column ${at + 1}`,
    role: ROLES.find((role) => roles[role] === at),
  }));
  return (
    <section className="stack">
      <p>
        <strong>{table.path}</strong>: {kind ? KINDS[kind] : TOO_FEW}
      </p>
      <div className="column-preview">
        <table>
          <thead>
            <tr>
              {columns.map(({ at, name, role = '' }) => (
                <th key={at}>
                  <label>
                    {name}
                    <select
                      value={role}
                      onChange={({ target }) => onChange(withRole(roles, at, target.value as Role | ''))}
                    >
                      <option value="">Not used</option>
                      {ROLES.map((choice) => (
                        <option key={choice} value={choice}>
                          {ROLE_NAMES[choice]}
                        </option>
                      ))}
                    </select>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...table.preview.entries()].map(([row, cells]) => (
              <tr key={row}>
                {columns.map(({ at, role }) => (
                  <td key={at} className={role ? undefined : 'muted'}>
                    <pre>{cells[at]?.trim()}</pre>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function ColumnDialog({ tables, onAnswer }: { tables: TableReport[]; onAnswer: (roles?: Roles[]) => void }) {
  const [roles, setRoles] = useState(tables.map((table) => table.roles));
  return (
    <Dialog title="Are these the right columns?" onClose={() => onAnswer()}>
      {tables.map((table, index) => (
        <Preview
          key={table.path}
          table={table}
          roles={roles[index]}
          onChange={(changed) => setRoles(roles.with(index, changed))}
        />
      ))}
      <div className="row">
        <button type="button" className="primary" disabled={!roles.some(kindOf)} onClick={() => onAnswer(roles)}>
          Import
        </button>
        <button type="button" onClick={() => onAnswer()}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
