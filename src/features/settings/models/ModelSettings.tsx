import { modelId } from '../../../core/embedding/default-model.ts';
import type { ModelOverview } from '../../../engine/embedding/api.ts';
import type { ModelChoices } from '../../../engine/embedding/model-store.ts';
import { Field } from '../../../ui/Field.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { BaseModels } from './BaseModels.tsx';
import { ModelRow } from './ModelRow.tsx';
import { OtherModel } from './OtherModel.tsx';
import { StudiesOnOtherModels } from './StudiesOnOtherModels.tsx';
import { listModels, useModelAction, useModelOverview } from './use-models.ts';
import './models.css';

function Models({ overview }: { overview: ModelOverview }) {
  const studies =
    useEngine([null, 'studies and models'], (api) => api.study.list(), { watch: ['library', 'detectors'] }).data ?? [];
  const choose = useModelAction((models, patch: Partial<ModelChoices>) => models.choose(patch));
  const choices = { ...overview.choices, ...(choose.isPending && choose.variables) };
  const explainers = overview.stored.filter(({ use }) => use === 'explaining');
  return (
    <>
      <div className="row">
        <Field label="Back end" hint={`Embedding runs on ${overview.backend}.`}>
          <select
            value={choices.backend}
            onChange={(event) => choose.mutate({ backend: event.target.value as ModelChoices['backend'] })}
          >
            <option value="automatic">Automatic</option>
            <option value="webgpu" disabled={!overview.hasGpu}>
              WebGPU{overview.hasGpu ? '' : ' (not in this browser)'}
            </option>
            <option value="wasm">WASM</option>
          </select>
        </Field>
      </div>
      <ErrorNotice error={choose.error} />
      <h3>Embedding model for new studies</h3>
      <ul className="model-list">
        {listModels(overview, studies).map((model) => (
          <ModelRow key={model.name} model={model}>
            <label>
              <input
                type="radio"
                name="embedding-model"
                disabled={!model.source}
                checked={choices.model === model.name}
                onChange={() => choose.mutate({ model: model.name })}
              />{' '}
              <strong>{modelId(model.name)}</strong>
            </label>
          </ModelRow>
        ))}
      </ul>
      <OtherModel />
      <StudiesOnOtherModels studies={studies} chosen={choices.model} />
      <BaseModels stored={overview.stored} />
      {explainers.length > 0 && (
        <>
          <h3>Models that explain in this browser</h3>
          <ul className="model-list">
            {explainers.map(({ name, bytes }) => (
              <ModelRow key={name} model={{ name, bytes, source: 'browser' }} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function ModelSettings() {
  return (
    <section className="card stack" aria-label="Models">
      <h2>Models</h2>
      <p className="muted">
        A model turns explanations and code into vectors, on this machine. Downloads come from huggingface.co, and only
        when you ask.
      </p>
      <Loaded query={useModelOverview()}>{(overview) => <Models overview={overview} />}</Loaded>
    </section>
  );
}
