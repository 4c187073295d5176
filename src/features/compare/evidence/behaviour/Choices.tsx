import {
  DIFFERENCE_KINDS,
  DIFFERENCE_NAMES,
  type DifferenceKind,
} from '../../../../core/behaviour/difference-kinds.ts';
import type { BehaviourEvidence } from '../../../../core/detectors/behaviour/evidence.ts';
import { Checkbox, Field } from '../../../../ui/Field.tsx';
import { ErrorNotice } from '../../../../ui/Notice.tsx';
import { useEngineAction } from '../../../study/use-engine.ts';
import { useStudy } from '../../../study/use-study.ts';

export function EntryPoints({ sides, fragments }: { sides: BehaviourEvidence['sides']; fragments: readonly string[] }) {
  const study = useStudy();
  const pick = useEngineAction((api, [side, entry]: [number, string]) =>
    api.behaviour.pickEntry(study.id, fragments[side], entry),
  );
  if (sides.every(({ entries }) => entries.length < 2)) return null;
  return (
    <>
      <div className="row">
        {['A', 'B'].map((label, side) => (
          <Field key={label} label={`Function to run in ${label}`}>
            <select value={sides[side].entry} onChange={(event) => pick.mutate([side, event.target.value])}>
              {sides[side].entries.map((entry) => (
                <option key={entry}>{entry}</option>
              ))}
            </select>
          </Field>
        ))}
      </div>
      <ErrorNotice error={pick.error} />
    </>
  );
}

export function CountedKinds() {
  const study = useStudy();
  const store = useEngineAction((api, differenceKinds: DifferenceKind[]) =>
    api.study.setDetectorSettings(study.id, { differenceKinds }),
  );
  // The latest choice shows at once, before storage has answered.
  const chosen = (store.isError ? undefined : store.variables) ?? study.settings.detectors.differenceKinds;
  const set = (changed: DifferenceKind, counts: boolean) =>
    store.mutate(DIFFERENCE_KINDS.filter((kind) => (kind === changed ? counts : chosen.includes(kind))));
  return (
    <details className="card">
      <summary>
        Differences that count (
        {chosen.length === DIFFERENCE_KINDS.length ? 'all' : `${chosen.length} of ${DIFFERENCE_KINDS.length}`})
      </summary>
      <div className="stack">
        <div className="counted-kinds">
          {DIFFERENCE_KINDS.map((kind) => (
            <Checkbox key={kind} checked={chosen.includes(kind)} onChange={(counts) => set(kind, counts)}>
              {DIFFERENCE_NAMES[kind]}
            </Checkbox>
          ))}
        </div>
        <p className="hint">The choice holds for every pair of this study.</p>
        <ErrorNotice error={store.error} />
      </div>
    </details>
  );
}
