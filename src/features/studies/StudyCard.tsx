import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { counted, formatBytes } from '../../core/format.ts';
import type { Engine } from '../../engine/worker.ts';
import type { StudyRow } from '../../storage/database.ts';
import { STUDY_EXTENSION } from '../../storage/study-file/name.ts';
import { download } from '../../ui/download.ts';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { formatTime } from './format-time.ts';
import { RenameDialog } from './RenameDialog.tsx';

const ACTIONS = [
  { label: 'Copy', icon: Copy, run: (api: Engine, { id }: StudyRow) => api.library.copy(id) },
  {
    label: 'Save to a file',
    icon: Download,
    run: async (api: Engine, { id, name }: StudyRow) =>
      download(await api.library.exportFile(id), name + STUDY_EXTENSION),
  },
  { label: 'Delete', icon: Trash2, run: (api: Engine, { id }: StudyRow) => api.library.remove(id) },
];

function Facts({ study }: { study: StudyRow }) {
  // Storing vectors and results announces nothing, so the size is measured each time that it is shown.
  const [shownAt] = useState(Date.now);
  const { data: bytes } = useEngine([study.id, 'bytes', shownAt], (api) => api.library.bytes(study.id));
  const facts = [
    counted(study.fragmentCount, 'fragment'),
    study.pairCount > 0 && counted(study.pairCount, 'listed pair'),
    bytes !== undefined && formatBytes(bytes),
    formatTime(study.updatedAt),
  ];
  return <p className="hint">{facts.filter(Boolean).join(' · ')}</p>;
}

export function StudyCard({ study }: { study: StudyRow }) {
  const [renaming, setRenaming] = useState(false);
  const action = useEngineAction((api, run: (typeof ACTIONS)[number]['run']) => run(api, study));
  return (
    <li className="card stack" aria-label={study.name}>
      <div className="row spread">
        <div className="study-summary">
          <h2>
            <Link to={studyPath(study.id, 'explore')}>{study.name}</Link>{' '}
            {study.importId && (
              <span className="badge" title="Its stored scores and vectors are the file's, and were not computed here.">
                from a file
              </span>
            )}
          </h2>
          <Facts study={study} />
        </div>
        <div className="row study-actions">
          <button type="button" className="small" onClick={() => setRenaming(true)}>
            <Pencil /> Rename
          </button>
          {ACTIONS.map(({ label, icon: Icon, run }) => (
            <button
              key={label}
              type="button"
              className="small"
              disabled={action.isPending}
              onClick={() => action.mutate(run)}
            >
              <Icon /> {label}
            </button>
          ))}
        </div>
      </div>
      <ErrorNotice error={action.error} />
      {renaming && <RenameDialog study={study} onClose={() => setRenaming(false)} />}
    </li>
  );
}
