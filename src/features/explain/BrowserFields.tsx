import { Download } from 'lucide-react';
import { useState } from 'react';
import type { FolderFile } from '../../core/embedding/folder.ts';
import { formatBytes } from '../../core/format.ts';
import { SUGGESTED_MODEL } from '../../core/llm/browser-models.ts';
import { modelLabel } from '../../core/llm/choice.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Field } from '../../ui/Field.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useModelOverview } from '../settings/models/use-models.ts';
import { useEngineAction } from '../study/use-engine.ts';
import { changeLlm, useLlm } from './use-llm.ts';

export function BrowserFields() {
  const { choice } = useLlm();
  const overview = useModelOverview();
  const stored = overview.data?.stored.filter(({ use }) => use === 'explaining') ?? [];
  const [id, setId] = useState(SUGGESTED_MODEL);
  const lookUp = useEngineAction((api, wanted: string) => api.explain.browserModels.lookUp(wanted));
  const get = useEngineAction(async ({ explain: { browserModels } }, from: string | FolderFile[]) => {
    const model = await (typeof from === 'string' ? browserModels.download(from) : browserModels.loadFolder(from));
    await overview.refetch();
    changeLlm({ place: 'browser', model });
  });
  const found = lookUp.variables === id ? lookUp.data : undefined;
  const isBusy = lookUp.isPending || get.isPending;
  return (
    <>
      <p className="hint">
        No code leaves this machine. A model this small makes more mistakes than a hosted one, and without a GPU it is
        slow.
      </p>
      {stored.length > 0 && (
        <Field label="Model">
          <select value={choice.model} onChange={(event) => changeLlm({ model: event.target.value })}>
            <option value="">Choose a model</option>
            {stored.map(({ name, bytes }) => (
              <option key={name} value={name}>
                {modelLabel({ ...choice, model: name })}, {formatBytes(bytes)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Field
        label="Chat model to get from Hugging Face"
        hint="It needs ONNX weights. You see its size before the download starts."
      >
        <input spellCheck={false} value={id} onChange={(event) => setId(event.target.value.trim())} />
      </Field>
      <div className="row">
        {found && !stored.some(({ name }) => name === found.name) ? (
          <button type="button" className="primary" disabled={isBusy} onClick={() => get.mutate(found.name)}>
            <Download /> Download {formatBytes(found.bytes)}
          </button>
        ) : (
          <button type="button" disabled={isBusy || id === ''} onClick={() => lookUp.mutate(id)}>
            Look up its size
          </button>
        )}
        <FileButton label="Load an LLM from a folder" chooses="folder" disabled={isBusy} onFiles={get.mutate} />
        {isBusy && <Busy />}
      </div>
      <ErrorNotice error={(get.submittedAt > lookUp.submittedAt ? get : lookUp).error} />
    </>
  );
}
