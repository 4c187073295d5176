import { useMemo, useState } from 'react';
import type { InputFile } from '../../core/datasets/input.ts';
import type { FileReport } from '../../core/datasets/report.ts';
import { counted, formatCount } from '../../core/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { FilePicker } from './FilePicker.tsx';
import { ImportError } from './ImportError.tsx';
import { useColumnDialog } from './use-column-dialog.tsx';

/** In the order in which they are listed: what needs a look comes first. */
const STATUSES = [
  { status: 'left-out', name: 'Left out', tone: '' },
  { status: 'syntax-errors', name: 'Read with syntax errors', tone: 'warn' },
  { status: 'read', name: 'Read', tone: 'good' },
] as const;

export function FileList({ files }: { files: readonly FileReport[] }) {
  const study = useStudy();
  const [only, setOnly] = useState<FileReport['status']>();
  const [search, setSearch] = useState('');
  const { ask, dialog } = useColumnDialog();
  const action = useEngineAction(async (api, { paths, given }: { paths: string[]; given?: Promise<InputFile[]> }) =>
    api.import.takeBack(study.id, paths, await given, ask()),
  );
  const takeBack = (paths: string[]) => action.mutate({ paths });
  const missing = action.data ?? [];

  const groups = useMemo(() => {
    const words = search.toLowerCase();
    const found = files.filter(({ path, detail }) => !words || `${path} ${detail ?? ''}`.toLowerCase().includes(words));
    return STATUSES.map((kind) => ({ ...kind, files: found.filter(({ status }) => status === kind.status) }));
  }, [files, search]);
  const shown = groups.filter(({ status }) => !only || status === only).flatMap((group) => group.files);
  const takeable = shown.filter((file) => file.canTakeBack).map((file) => file.path);

  return (
    <>
      <div className="file-counts">
        {groups.toReversed().map(({ status, name, files: { length } }) => (
          <button
            key={status}
            type="button"
            aria-pressed={only === status}
            onClick={() => setOnly(only === status ? undefined : status)}
          >
            <strong>{formatCount(length)}</strong> {name}
          </button>
        ))}
      </div>
      <div className="row spread">
        <input
          type="search"
          aria-label="Filter files"
          placeholder="Filter by path or reason"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {takeable.length > 1 && (
          <button type="button" className="small" disabled={action.isPending} onClick={() => takeBack(takeable)}>
            Take back {counted(takeable.length, 'file')}
          </button>
        )}
      </div>
      <ImportError error={action.error} />
      {shown.length === 0 && <p className="muted">No file fits. Clear the filter to see them all.</p>}
      <VirtualList label="Files" items={shown} rowHeight={48} maxHeight="28rem">
        {({ path, status, detail, canTakeBack }) => {
          const kind = STATUSES.find((candidate) => candidate.status === status);
          return (
            <div className="report-row">
              <div>
                <code>{path}</code>
                <p className="hint">{detail}</p>
              </div>
              {canTakeBack && (
                <button
                  type="button"
                  className="small"
                  aria-label={`Take back ${path}`}
                  disabled={action.isPending}
                  onClick={() => takeBack([path])}
                >
                  Take back
                </button>
              )}
              <span className={`badge ${kind?.tone}`}>{kind?.name}</span>
            </div>
          );
        }}
      </VirtualList>
      {missing.length > 0 && (
        <Dialog title="Give the files again" onClose={action.reset}>
          <FilePicker onFiles={(given) => action.mutate({ paths: missing, given })}>
            <p>
              What was left out is not stored. Drop the folder or archive that holds <code>{missing[0]}</code> as you
              did before. Only what you take back will be read.
            </p>
          </FilePicker>
        </Dialog>
      )}
      {dialog}
    </>
  );
}
