import { proxy } from 'comlink';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import type { Roles } from '../../core/datasets/options.ts';
import type { TableReport } from '../../core/datasets/report.ts';
import type { AskColumns } from '../../engine/import/api.ts';

const ColumnDialog = lazy(async () => ({ default: (await import('./ColumnDialog.tsx')).ColumnDialog }));

/** Gives the engine a way to ask the user about a table's columns, and the dialog to render while it asks. */
export function useColumnDialog(): { ask: () => AskColumns; dialog: ReactNode } {
  const [tables, setTables] = useState<TableReport[]>();
  const waiting = useRef<(roles?: Roles[]) => void>(undefined);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      waiting.current?.();
    };
  }, []);

  const ask: AskColumns = (asked) =>
    new Promise((resolve) => {
      waiting.current = resolve;
      // Once the user has left the screen, there is nobody to ask.
      if (isShown.current) setTables(asked);
      else resolve(undefined);
    });
  const answer = (roles?: Roles[]) => {
    setTables(undefined);
    waiting.current?.(roles);
  };
  const dialog = tables && (
    <Suspense>
      <ColumnDialog key={tables[0].path} tables={tables} onAnswer={answer} />
    </Suspense>
  );
  return { ask: () => proxy(ask), dialog };
}
