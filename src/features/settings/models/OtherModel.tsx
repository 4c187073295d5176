import { useState } from 'react';
import type { FolderFile } from '../../../core/embedding/folder.ts';
import { Field } from '../../../ui/Field.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { ModelDownload } from './ModelDownload.tsx';
import { useModelAction } from './use-models.ts';

export function OtherModel() {
  const [typed, setTyped] = useState('');
  const load = useModelAction((models, files: FolderFile[]) => models.loadFolder(files));
  return (
    <>
      <div className="model-row other-model">
        <Field label="Another Hugging Face model">
          <input
            placeholder="owner/model"
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
        <ModelDownload key={typed} name={typed.trim()} />
      </div>
      <div className="row">
        <FileButton
          label="Load an embedding model from a folder"
          chooses="folder"
          disabled={load.isPending}
          onFiles={load.mutate}
        />
        <span className="hint">It needs ONNX weights and tokenizer.json. Nothing is sent anywhere.</span>
      </div>
      <ErrorNotice error={load.error} />
    </>
  );
}
