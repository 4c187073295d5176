import { useState } from 'react';
import type { StudyRow } from '../../storage/database.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngineAction } from '../study/use-engine.ts';

export function RenameDialog({ study, onClose }: { study: StudyRow; onClose: () => void }) {
  const [name, setName] = useState(study.name);
  const rename = useEngineAction((api) => api.library.rename(study.id, name));
  return (
    <Dialog title="Rename the study" onClose={onClose}>
      <form className="stack" action={() => rename.mutate(undefined, { onSuccess: onClose })}>
        <Field label="Name">
          <input
            // A dialog gives the focus to the element with this attribute, which React's autoFocus does not set.
            ref={(input) => input?.setAttribute('autofocus', '')}
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <ErrorNotice error={rename.error} />
        <div className="row">
          <button type="submit" className="primary" disabled={rename.isPending}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
