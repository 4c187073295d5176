import { FileUp, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../core/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { useOutsideTools } from './use-report.ts';

/** Adds and removes the scores of other tools. */
export function OutsideScores({ onAdded }: { onAdded: (id: string) => void }) {
  const { id: studyId } = useStudy();
  const [isOpen, setIsOpen] = useState(false);
  const tools = useOutsideTools().data ?? [];
  const add = useEngineAction((api, file: File) => api.evaluate.addOutside(studyId, { path: file.name, blob: file }));
  const remove = useEngineAction((api, name: string) => api.evaluate.removeOutside(studyId, name));
  const choose = ({ target }: React.ChangeEvent<HTMLInputElement>) => {
    const onSuccess = (id: string) => {
      setIsOpen(false);
      onAdded(id);
    };
    if (target.files?.[0]) add.mutate(target.files[0], { onSuccess });
    // So that the same file, once corrected, counts as a change.
    target.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        <FileUp /> Outside scores…
      </button>
      {isOpen && (
        <Dialog title="Scores from another tool" onClose={() => setIsOpen(false)}>
          <p>
            Give a CSV with the columns <code>a,b,score</code>: two fragment ids and a number on any scale, higher for
            clones. The tool takes the file's name, and replaces one of that name. A pair that it lacks has no score.
          </p>
          <input type="file" aria-label="Scores file" disabled={add.isPending} onChange={choose} />
          <ErrorNotice error={add.error ?? remove.error} />
          {tools.map(({ id, name, rows }) => (
            <div key={id} className="row spread">
              <span className="clipped">
                {name} <span className="hint">{counted(rows, 'row')}</span>
              </span>
              <button type="button" className="small" aria-label={`Remove ${name}`} onClick={() => remove.mutate(name)}>
                <Trash2 /> Remove
              </button>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
