import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <div className="stack">
        <header className="row spread">
          <h2 id={titleId}>{title}</h2>
          <button type="button" className="quiet small" aria-label="Close" onClick={() => dialog.current?.close()}>
            <X />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
