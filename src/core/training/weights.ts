import { Analysis } from '../detectors/analysis.ts';
import type { DetectorContext, Subject } from '../detectors/detector.ts';
import { detectorEntry } from '../detectors/registry.ts';
import type { DetectorSettings } from '../detectors/settings.ts';
import { Fault } from '../fault.ts';
import { fragmentHash, modelId, type OpenModel, openModel, type TrainedModel } from './model.ts';

export interface WeightsHost {
  shipped(url: URL): Promise<Uint8Array>;
  trained(id: string): Promise<Uint8Array | undefined>;
}

type Setting = Pick<DetectorContext, 'settings' | 'services'>;

/** For a detector's fingerprint: the id of the model that it will use. Undefined where it has none. */
export function weightsId(detector: string, { trainedModels }: DetectorSettings): string | undefined {
  return trainedModels[detector]?.id ?? detectorEntry(detector).training?.shipped?.id;
}

const lastOpened = new Map<string, { id: string; model: OpenModel }>();

/** For `prepare`: the model that the settings choose, else the shipped one. It is the same object until that changes. */
export async function loadWeights(detector: string, { settings, services }: Setting): Promise<OpenModel> {
  const { name, training } = detectorEntry(detector);
  const id = weightsId(detector, settings);
  if (!id) throw new Fault(`${name} has not been trained.`, 'Train it on the Train screen, or with --train.');
  const known = lastOpened.get(detector);
  if (known?.id === id) return known.model;
  const { shipped } = training ?? {};
  const bytes = await (id === shipped?.id ? services.weights.shipped(shipped.url) : services.weights.trained(id));
  if (!bytes || modelId(bytes) !== id) {
    throw new Fault(`The weights of ${name} are missing or damaged.`, 'Reload, or choose others on the Train screen.');
  }
  const model = openModel(bytes);
  lastOpened.set(detector, { id, model });
  return model;
}

/** The same subjects, with the model in use by its detector. Nothing is stored. */
export function withModel(analysis: Analysis, { id, card, bytes }: TrainedModel): Analysis {
  const { settings, template, services } = analysis;
  const trainedModels = { ...settings.trainedModels, [card.detector]: { id, threshold: card.threshold } };
  const trained = async (wanted: string) => (wanted === id ? bytes : services.weights.trained(wanted));
  const setting = {
    settings: { ...settings, trainedModels },
    template,
    services: { ...services, weights: { ...services.weights, trained } },
  };
  return new Analysis(analysis.subjects, setting, analysis);
}

/** For each subject, whether the detector's model saw it in training. Undefined where the detector has no model. */
export async function seenInTraining(detector: string, subjects: readonly Subject[], setting: Setting) {
  if (!weightsId(detector, setting.settings)) return undefined;
  const seen = new Set((await loadWeights(detector, setting)).seen);
  return subjects.map(({ code }) => seen.has(fragmentHash(code)));
}
