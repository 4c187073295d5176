import { SlidersHorizontal } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { choicesSchema, SPLIT_NAMES, SPLITS } from '../../core/evaluation/choices.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { useAddress } from './address.ts';

export function ChoicesButton() {
  const [{ choices, view }, change] = useAddress();
  const [isOpen, setIsOpen] = useState(false);
  const apply = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '');
    change({ maxPairs: undefined, epochs: undefined, ...choicesSchema.parse(Object.fromEntries(filled)) });
    setIsOpen(false);
  };
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        <SlidersHorizontal /> Split and sample…
      </button>
      {isOpen && (
        <Dialog title="Split and sample" onClose={() => setIsOpen(false)}>
          <form className="stack" onSubmit={apply}>
            <Field
              label="Split into training and test pairs"
              hint="By group, no problem or family of clones is on both sides. By fragment, no fragment is."
            >
              <select name="split" defaultValue={choices.split}>
                {SPLITS.map((split) => (
                  <option key={split} value={split}>
                    {SPLIT_NAMES[split]}
                  </option>
                ))}
              </select>
            </Field>
            <Field label="Seed" hint="It decides the split, the sample and the bootstrap.">
              <input name="seed" type="number" min={0} max={1e9} defaultValue={choices.seed} />
            </Field>
            <Field label="Most pairs" hint="A sample of about this many stands in for a larger data set.">
              <input
                name="maxPairs"
                type="number"
                min={20}
                max={1e9}
                placeholder="All"
                defaultValue={choices.maxPairs}
              />
            </Field>
            {view === 'benchmarks' && (
              <Field label="Most epochs" hint="For the detectors that are trained.">
                <input
                  name="epochs"
                  type="number"
                  min={1}
                  max={1000}
                  placeholder="Each detector's own"
                  defaultValue={choices.epochs}
                />
              </Field>
            )}
            <div className="row">
              <button type="submit" className="primary">
                Apply
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
