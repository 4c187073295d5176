import { modelId } from '../../../core/embedding/default-model.ts';
import type { StudyRow } from '../../../storage/database.ts';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useEngineAction } from '../../study/use-engine.ts';
import { modelOf } from './use-models.ts';

export function StudiesOnOtherModels({ studies, chosen }: { studies: readonly StudyRow[]; chosen: string }) {
  const move = useEngineAction((api, id: string) => api.study.setDetectorSettings(id, { embeddingModel: chosen }));
  const others = studies.filter((study) => modelOf(study) !== chosen);
  if (others.length === 0) return null;
  return (
    <>
      <h3>Studies that use another model</h3>
      <p className="hint">
        Switching embeds a study again. Each model has its own scale, so check the thresholds afterwards.
      </p>
      <ul className="model-list">
        {others.map((study) => (
          <li key={study.id} className="model-row">
            <div className="model-title">
              <strong>{study.name}</strong>
              <span className="hint">{modelId(modelOf(study))}</span>
            </div>
            <button type="button" onClick={() => move.mutate(study.id)}>
              Switch to {modelId(chosen).split('/').at(-1)}
            </button>
          </li>
        ))}
      </ul>
      <ErrorNotice error={move.error} />
    </>
  );
}
