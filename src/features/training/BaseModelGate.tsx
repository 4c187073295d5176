import { findBase } from '../../core/detectors/codebert/base-name.ts';
import { modelId } from '../../core/embedding/default-model.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { GetBaseModel } from '../settings/models/BaseModels.tsx';
import { useModelOverview } from '../settings/models/use-models.ts';
import type { PrerequisiteProps } from './prerequisites.ts';
import '../settings/models/models.css';

/** CodeBERT can start only once its base model is in this browser. */
export function BaseModelGate({ options, setOption, children }: PrerequisiteProps) {
  const name = String(options.base).trim();
  return (
    <Loaded query={useModelOverview()}>
      {({ stored }) => {
        const base = findBase(name, stored);
        if (base) {
          return (
            <>
              <p className="hint">
                It starts from {modelId(base.name)}, which is in this browser. Each pair takes seconds in every epoch.
              </p>
              {children}
            </>
          );
        }
        const others = stored.filter(({ use }) => use === 'code').map((model) => modelId(model.name));
        return (
          <>
            <Notice>
              The base model is not in this browser. Get it from huggingface.co, where you see its size before the
              download starts, or from a folder.
            </Notice>
            <GetBaseModel name={name} onLoaded={(loaded) => setOption('base', modelId(loaded))} />
            {others.map((other) => (
              <div key={other} className="row">
                <button type="button" onClick={() => setOption('base', other)}>
                  Use {other}, which is here
                </button>
              </div>
            ))}
          </>
        );
      }}
    </Loaded>
  );
}
