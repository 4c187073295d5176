import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { variantId } from '../../core/detectors/explain/variants.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';

function RemoveDialog({ variant, onClose }: { variant: string; onClose: () => void }) {
  const { id } = useStudy();
  const remove = useEngineAction((api) => api.explain.removeVariant(id, variant));
  return (
    <Dialog title="Delete this variant?" onClose={onClose}>
      <p>
        “{variant}” goes, with your edits in it. The LLM's answers stay in this browser, so adding the variant again
        here costs nothing.
      </p>
      <ErrorNotice error={remove.error} />
      <div className="row dialog-actions">
        <button type="button" className="primary" onClick={() => remove.mutate(undefined, { onSuccess: onClose })}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}

interface Props {
  variant?: string;
  isRunning: boolean;
  onChoose: (variant: string) => void;
  onAdd: () => void;
}

/** Switches between the main explanations and the study's variants. */
export function VariantBar({ variant, isRunning, onChoose, onAdd }: Props) {
  const { id, settings } = useStudy();
  const { explanationVariants } = settings.detectors;
  const [removing, setRemoving] = useState<string>();
  const explore = `${studyPath(id, 'explore')}?${new URLSearchParams({ detector: variantId(variant ?? '') })}`;
  return (
    <div className="row variant-bar">
      {explanationVariants.length > 0 && (
        <select aria-label="Variant" value={variant ?? ''} onChange={({ target }) => onChoose(target.value)}>
          <option value="">Main explanations</option>
          {explanationVariants.map(({ name }) => (
            <option key={name} value={name}>
              Variant: {name}
            </option>
          ))}
        </select>
      )}
      <button type="button" disabled={isRunning} onClick={onAdd}>
        <Plus /> Add a variant
      </button>
      {variant ? (
        <>
          <Link className="button" to={explore}>
            Explore with it
          </Link>
          <button type="button" className="quiet" disabled={isRunning} onClick={() => setRemoving(variant)}>
            <Trash2 /> Delete variant
          </button>
        </>
      ) : (
        <span className="hint">Another prompt, LLM or run, kept side by side for comparison.</span>
      )}
      {removing && <RemoveDialog variant={removing} onClose={() => setRemoving(undefined)} />}
    </div>
  );
}
