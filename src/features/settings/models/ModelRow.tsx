import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { modelId } from '../../../core/embedding/default-model.ts';
import { formatBytes } from '../../../core/format.ts';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { ModelDownload } from './ModelDownload.tsx';
import { type ListedModel, useModelAction } from './use-models.ts';

const SOURCES = { site: 'comes with this site', browser: 'stored in this browser' };

/** `children` is the control that chooses the model. */
export function ModelRow({ model, children }: { model: ListedModel; children?: ReactNode }) {
  const { name, about, source, bytes } = model;
  const remove = useModelAction((models) => models.remove(name));
  const revision = name.split('@')[1]?.slice(0, 7);
  const facts = [source && bytes && `${formatBytes(bytes)}, ${SOURCES[source]}`, revision && `revision ${revision}`];
  return (
    <li className="model-row" aria-label={modelId(name)}>
      <div className="model-title">
        {children ?? <strong>{modelId(name)}</strong>}
        {about && <span className="hint">{about}</span>}
        <span className="hint">{facts.filter(Boolean).join(' · ')}</span>
      </div>
      {!source && <ModelDownload name={name} bytes={bytes} />}
      {source === 'browser' && (
        <button type="button" className="quiet" onClick={() => remove.mutate()}>
          <Trash2 /> Delete
        </button>
      )}
      <ErrorNotice error={remove.error} />
    </li>
  );
}
