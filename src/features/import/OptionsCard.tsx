import type { Unit } from '../../core/datasets/dataset.ts';
import type { ImportOptions } from '../../core/datasets/options.ts';
import type { FilesOverview } from '../../engine/import/api.ts';
import { Checkbox, Field } from '../../ui/Field.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { ImportError } from './ImportError.tsx';
import { UNIT_NAMES } from './units.ts';

export function OptionsCard({ overview }: { overview: FilesOverview }) {
  const study = useStudy();
  const action = useEngineAction((api, patch: Partial<ImportOptions>) => api.import.setOptions(study.id, patch));
  const { options, unit, foldersAreProblems, sourceCount } = overview;
  const wanted = action.isPending ? action.variables : {};
  const shown = { ...options, unit, folderPerProblem: foldersAreProblems ? 'yes' : 'no', ...wanted };
  return (
    <section className="card stack">
      <h2>Options</h2>
      <fieldset className="stack import-options" disabled={action.isPending}>
        {sourceCount > 0 && (
          <>
            <Field label="Compare" hint="Marks belong to one unit, and come back with it.">
              <select value={shown.unit} onChange={({ target }) => action.mutate({ unit: target.value as Unit })}>
                {Object.entries(UNIT_NAMES).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </Field>
            <Checkbox
              checked={shown.folderPerProblem === 'yes'}
              onChange={(yes) => action.mutate({ folderPerProblem: yes ? 'yes' : 'no' })}
            >
              Each folder is a problem
              <span className="hint">Its solutions are labelled as clones.</span>
            </Checkbox>
          </>
        )}
        <Checkbox checked={shown.stripGiveaways} onChange={(stripGiveaways) => action.mutate({ stripGiveaways })}>
          Strip text that gives the label away
          <span className="hint">Package lines and comments that name the problem.</span>
        </Checkbox>
        <Checkbox checked={shown.contest} onChange={(contest) => action.mutate({ contest })}>
          Prepare contest programs
          <span className="hint">Keeps main, inlines its helpers, and removes input and output.</span>
        </Checkbox>
      </fieldset>
      <ImportError error={action.error} />
    </section>
  );
}
