import { useMutation } from '@tanstack/react-query';
import { DEFAULT_MODEL, modelId, pinnedName } from '../../../core/embedding/default-model.ts';
import { engine } from '../../../engine/client.ts';
import type { ModelOverview } from '../../../engine/embedding/api.ts';
import type { Engine } from '../../../engine/worker.ts';
import type { StudyRow } from '../../../storage/database.ts';
import { queryClient, useEngine } from '../../study/use-engine.ts';

const MODELS = [null, 'models'] as const;

const OFFERED: Record<string, string> = {
  [DEFAULT_MODEL.id]: 'The default: small and quick. The default thresholds are set for it.',
  'Xenova/all-mpnet-base-v2': 'The model of the study that this method comes from. About five times as slow.',
  'jinaai/jina-embeddings-v2-base-code': 'Trained on source code. Much larger, and so slower.',
};

export interface ListedModel {
  readonly name: string;
  readonly about?: string;
  /** Absent where it has to be downloaded or loaded first. */
  readonly source?: 'site' | 'browser';
  readonly bytes?: number;
}

export function useModelOverview() {
  return useEngine(MODELS, (api) => api.models.overview());
}

export function useModelAction<Input = void>(act: (models: Engine['models'], input: Input) => Promise<unknown>) {
  return useMutation({
    mutationFn: (input: Input) => act(engine().models, input),
    onSettled: () => queryClient.invalidateQueries({ queryKey: MODELS }),
  });
}

export const modelOf = (study: StudyRow) => pinnedName(study.settings.detectors.embeddingModel);

/** The models that are here, that studies name, and that are on offer. */
export function listModels({ stored, siteHasDefault }: ModelOverview, studies: readonly StudyRow[]): ListedModel[] {
  const here = stored.filter(({ use }) => use === 'embedding');
  const named = [...new Set([DEFAULT_MODEL.name, ...here.map(({ name }) => name), ...studies.map(modelOf)])];
  const offered = Object.keys(OFFERED).filter((id) => !named.some((name) => modelId(name) === id));
  return [...named, ...offered].map((name): ListedModel => {
    const about = OFFERED[modelId(name)];
    const copy = here.find((model) => model.name === name);
    if (copy) return { name, about, source: 'browser', bytes: copy.bytes };
    if (name !== DEFAULT_MODEL.name) return { name, about };
    return { name, about, source: siteHasDefault ? 'site' : undefined, bytes: DEFAULT_MODEL.bytes };
  });
}
