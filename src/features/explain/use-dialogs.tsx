import { useState } from 'react';
import type { Entry } from '../../engine/explain/overview.ts';
import type { Scope } from '../../engine/explain/request.ts';
import { EditDialog } from './EditDialog.tsx';
import { RunDialog } from './RunDialog.tsx';

export interface ExplainActions {
  /** Opens the dialog that shows what would be sent. */
  ask(scope: Scope): void;
  edit(entry: Entry): void;
}

/** The dialogs belong to the screen and not to a row, which may scroll or be filtered away under them. */
export function useDialogs() {
  const [scope, ask] = useState<Scope>();
  const [entry, edit] = useState<Entry>();
  const dialogs = (
    <>
      {scope && <RunDialog scope={scope} onClose={() => ask(undefined)} />}
      {entry && <EditDialog entry={entry} onClose={() => edit(undefined)} />}
    </>
  );
  return { actions: { ask, edit } as ExplainActions, dialogs };
}
