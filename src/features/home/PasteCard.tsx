import { useNavigate } from 'react-router';
import { Field } from '../../ui/Field.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { editPasted, SIDES, usePastedPair } from '../compare/use-pasted-pair.ts';

export function PasteCard() {
  const { pair, compare, isComplete } = usePastedPair();
  const navigate = useNavigate();
  return (
    <section className="card stack">
      <h2>Paste two functions</h2>
      <div className="columns">
        {SIDES.map(({ index, label }) => (
          <Field key={label} label={label}>
            <textarea
              rows={7}
              wrap="off"
              spellCheck={false}
              value={pair[index].code}
              onChange={(event) => editPasted(index, { code: event.target.value })}
            />
          </Field>
        ))}
      </div>
      <ErrorNotice error={compare.error} />
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={!isComplete || compare.isPending}
          onClick={() => compare.mutate(undefined, { onSuccess: () => navigate('/compare') })}
        >
          Compare
        </button>
        <span className="hint">No key is needed. The language is guessed, and can be changed.</span>
      </div>
    </section>
  );
}
