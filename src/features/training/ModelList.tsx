import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { formatBytes } from '../../core/format.ts';
import { type Card, MODEL_EXTENSION } from '../../core/training/model.ts';
import type { KnownModel } from '../../engine/training/api.ts';
import type { Engine } from '../../engine/worker.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { ModelRow } from './ModelRow.tsx';

interface Props {
  detector: string;
  shipped?: Card;
  /** Of all studies. */
  models: readonly KnownModel[];
  onImported: (detector: string) => void;
}

export function ModelList({ detector, shipped, models, onImported }: Props) {
  const study = useStudy();
  const [doomed, setDoomed] = useState<KnownModel>();
  const { mutate: act, error } = useEngineAction((api, action: (training: Engine['training']) => Promise<void>) =>
    action(api.training),
  );
  const chosen = study.settings.detectors.trainedModels[detector]?.id;
  const own = models.filter(({ studyId }) => studyId === study.id);
  const others = models.filter(({ id }) => !own.some((model) => model.id === id));
  return (
    <section className="card stack" aria-label="Models">
      <header className="row spread">
        <h2>Models</h2>
        <FileButton
          label="Import a model"
          accept={MODEL_EXTENSION}
          onFiles={([{ blob }]) => act(async (api) => onImported(await api.importFile(study.id, blob)))}
        />
      </header>
      <ErrorNotice error={error} />
      {!shipped && models.length === 0 && (
        <p className="muted">No weights come with this detector. Train a model, or import one.</p>
      )}
      <ul className="trained-models">
        {shipped && (
          <ModelRow
            title={<strong>Shipped weights</strong>}
            card={shipped}
            isInUse={!chosen}
            onUse={() => act((api) => api.choose(study.id, detector))}
          />
        )}
        {own.map((model) => {
          const { id, name, card, size } = model;
          const title = (
            <input
              key={name}
              className="model-name"
              aria-label="Name of the model"
              title="Type to rename it"
              defaultValue={name}
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
              onBlur={({ target: { value } }) => value !== name && act((api) => api.rename(study.id, id, value))}
            />
          );
          return (
            <ModelRow
              key={id}
              title={title}
              card={card}
              isInUse={id === chosen}
              onUse={() => act((api) => api.choose(study.id, detector, id))}
            >
              <button
                type="button"
                className="small"
                onClick={() => act(async (api) => download(await api.exportFile(study.id, id), name + MODEL_EXTENSION))}
              >
                <Download /> Export ({formatBytes(size)})
              </button>
              <button type="button" className="small" onClick={() => setDoomed(model)}>
                <Trash2 /> Delete
              </button>
            </ModelRow>
          );
        })}
        {others.map(({ studyId, studyName, id, name, card }) => (
          <ModelRow
            key={studyId + id}
            title={
              <>
                <strong>{name}</strong> <span className="muted">in the study {studyName}</span>
              </>
            }
            card={card}
            onUse={() => act((api) => api.copy(studyId, id, study.id))}
          />
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(undefined)}>
          <p>Unless you have exported it, only training again brings it back.</p>
          <form className="row" method="dialog">
            <button
              type="submit"
              className="primary"
              onClick={() => act((api) => api.delete(study.id, detector, doomed.id))}
            >
              Delete the model
            </button>
            <button type="submit">Keep it</button>
          </form>
        </Dialog>
      )}
    </section>
  );
}
