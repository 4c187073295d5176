import { use, useState } from 'react';
import type { Entry } from '../../engine/explain/overview.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { FragmentCode } from '../compare/FragmentCode.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { VariantContext } from './use-explanations.ts';

export function EditDialog({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const { id } = useStudy();
  const variant = use(VariantContext);
  const { record, original } = entry;
  const current = record?.status === 'done' ? record.text : '';
  const [text, setText] = useState(current);
  const save = useEngineAction((api) => api.explain.edit(id, entry.id, text, variant));
  return (
    <Dialog title={`Explanation of ${entry.title}`} onClose={onClose}>
      <FragmentCode fragment={entry} />
      <Field
        label="Explanation"
        hint="One sentence on what it returns or does. Put variable names in single quotes, so that they are masked."
      >
        <textarea rows={4} value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
      <ErrorNotice error={save.error} />
      <div className="row dialog-actions">
        {original && original !== text && (
          <button type="button" onClick={() => setText(original)}>
            Back to the data set's
          </button>
        )}
        <button
          type="button"
          className="primary"
          disabled={save.isPending || ['', current].includes(text.trim())}
          onClick={() => save.mutate(undefined, { onSuccess: onClose })}
        >
          Save
        </button>
      </div>
    </Dialog>
  );
}
