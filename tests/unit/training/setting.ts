import { nodeServices } from '../../../src/cli/services.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';
import { packModel } from '../../../src/core/training/model.ts';
import { withModel } from '../../../src/core/training/weights.ts';

export const LEARNED = ['cclearner', 'astnn', 'infercode'];
export const job = createJob();
export const setting = () => ({ settings: detectorSettingsSchema.parse({}), services: nodeServices(), template: [] });
export const java = (code) => ({ code, language: 'java' });
export const pairsOf = (...pairs) => ({
  a: Uint32Array.from(pairs, ([a]) => a),
  b: Uint32Array.from(pairs, ([, b]) => b),
});

export function modelOf(detector, tensors) {
  const counts = { fragments: 0, clones: 0, nonClones: 0, heldOut: 0 };
  const card = {
    detector,
    trainedOn: 'nothing',
    languages: ['java'],
    threshold: 0.5,
    options: {},
    curve: [],
    ...counts,
  };
  return packModel({ tensors, config: {}, card, seen: new Int32Array() });
}

/** With the shipped weights, unless a model is given. */
export function scorerOf(detector, subjects, model?) {
  const analysis = new Analysis(subjects, setting());
  return (model ? withModel(analysis, model) : analysis).scorer(detector, job);
}
