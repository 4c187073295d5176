import { studyDetectors } from '../../core/detectors/registry.ts';
import { MAX_JUDGED_PAIRS } from '../../core/llm/pairs-to-judge.ts';
import { MAX_RUNS } from '../../core/llm/variant.ts';
import type { Scope } from '../../engine/explain/request.ts';
import { Field } from '../../ui/Field.tsx';
import { useStudy } from '../study/use-study.ts';
import { NumberField } from './NumberField.tsx';

const TOP_COUNT = 50;
const LISTED = '';

export const topPairsOf = (detector: string): Scope => ({ kind: 'top', detector, count: TOP_COUNT });

/** What the user may still change about which functions or pairs a run is for. */
export function ScopeFields({ scope, onChange }: { scope: Scope; onChange: (scope: Scope) => void }) {
  const { settings } = useStudy();
  if (scope.kind === 'variants') {
    return (
      <NumberField
        label="Runs, to see how answers vary"
        min={1}
        max={MAX_RUNS}
        value={scope.runs}
        onChange={(runs = 1) => onChange({ ...scope, runs })}
      />
    );
  }
  if (scope.kind !== 'listed' && scope.kind !== 'top') return null;
  const choose = (detector: string) =>
    onChange(
      detector === LISTED ? { kind: 'listed' } : scope.kind === 'top' ? { ...scope, detector } : topPairsOf(detector),
    );
  return (
    <>
      <Field label="Pairs to judge">
        <select value={scope.kind === 'top' ? scope.detector : LISTED} onChange={({ target }) => choose(target.value)}>
          <option value={LISTED}>The listed and labelled pairs</option>
          {studyDetectors(settings.detectors)
            .filter(({ needs }) => !needs.includes('judgements'))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                The top pairs by {name}
              </option>
            ))}
        </select>
      </Field>
      {scope.kind === 'top' && (
        <NumberField
          label="How many top pairs"
          min={1}
          max={MAX_JUDGED_PAIRS}
          value={scope.count}
          onChange={(count = TOP_COUNT) => onChange({ ...scope, count })}
        />
      )}
    </>
  );
}
