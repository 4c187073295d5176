import { useState } from 'react';
import { CODEBERT_BASE } from '../../../core/detectors/codebert/training.ts';
import type { FolderFile } from '../../../core/embedding/folder.ts';
import type { ModelOverview } from '../../../engine/embedding/api.ts';
import { Field } from '../../../ui/Field.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { ModelDownload } from './ModelDownload.tsx';
import { ModelRow } from './ModelRow.tsx';
import { useModelAction } from './use-models.ts';

/** The two ways to a base model for CodeBERT. `onLoaded` gets the name of one that came from a folder. */
export function GetBaseModel({ name, onLoaded }: { name: string; onLoaded?: (name: string) => void }) {
  const load = useModelAction(async (models, files: FolderFile[]) => {
    const loaded = await models.loadFolder(files, 'code');
    onLoaded?.(loaded);
  });
  return (
    <div className="model-row">
      <ModelDownload key={name} name={name} use="code" />
      <FileButton
        label="Load a base model from a folder"
        chooses="folder"
        disabled={load.isPending}
        onFiles={load.mutate}
      />
      <ErrorNotice error={load.error} />
    </div>
  );
}

export function BaseModels({ stored }: Pick<ModelOverview, 'stored'>) {
  const [typed, setTyped] = useState(CODEBERT_BASE);
  return (
    <>
      <h3>Base models for CodeBERT</h3>
      <ul className="model-list">
        {stored
          .filter(({ use }) => use === 'code')
          .map(({ name, bytes }) => (
            <ModelRow key={name} model={{ name, bytes, source: 'browser' }} />
          ))}
      </ul>
      <div className="row">
        <Field label="CodeBERT or another RoBERTa">
          <input size={36} spellCheck={false} value={typed} onChange={(event) => setTyped(event.target.value)} />
        </Field>
      </div>
      <GetBaseModel name={typed.trim()} />
    </>
  );
}
