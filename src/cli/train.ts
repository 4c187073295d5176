import { readFile, writeFile } from 'node:fs/promises';
import type { Analysis } from '../core/detectors/analysis.ts';
import type { DetectorContext } from '../core/detectors/detector.ts';
import { detectorEntry } from '../core/detectors/registry.ts';
import { Fault, messageOf } from '../core/fault.ts';
import type { Job } from '../core/job.ts';
import { describeData, describeThreshold } from '../core/training/describe.ts';
import { modelFromFile, type TrainedModel } from '../core/training/model.ts';
import { resolveOptions } from '../core/training/options.ts';
import { type TrainingRequest, trainModel } from '../core/training/train.ts';
import { withModel } from '../core/training/weights.ts';
import { tell } from './progress.ts';
import type { TrainOptions } from './train-options.ts';

/** Trains, and tells of each epoch and of the result. */
export async function trainInTerminal(
  request: TrainingRequest,
  setting: Pick<DetectorContext, 'settings' | 'services'>,
  job: Job,
): Promise<TrainedModel> {
  const model = await trainModel(request, setting, {
    job,
    onCurve(curve) {
      const { epoch, loss, validationLoss } = curve[curve.length - 1];
      if (loss === undefined || validationLoss === undefined) return;
      tell(`Epoch ${epoch}: loss ${loss.toFixed(4)}, validation ${validationLoss.toFixed(4)}`);
    },
  });
  tell(describeData(model.card, detectorEntry(request.detector).training?.isSelfSupervised));
  tell(describeThreshold(model.card));
  return model;
}

const ifFileFails = (action: string) => (error: unknown) => {
  throw new Fault(`The model could not be ${action}: ${messageOf(error)}.`, 'Check the path.');
};

/** The analysis with the models that --model names and that --train asks for. */
export async function withTrainedModels(
  given: Analysis,
  detectors: readonly string[],
  { train, trainOption = [], model: files = [], saveModel }: TrainOptions,
  readTrainingSet: (path: string, learners: string[]) => Promise<Omit<TrainingRequest, 'detector' | 'options'>>,
  job: Job,
): Promise<Analysis> {
  let analysis = given;
  const used = detectors.flatMap((detector) => [detector, ...(detectorEntry(detector).drawsOn ?? [])]);
  for (const file of files) {
    const model = modelFromFile(await readFile(file).catch(ifFileFails('read')));
    if (!used.includes(model.card.detector)) {
      throw new Fault(`${file} is a model for ${model.card.detector}.`, 'Name that detector, or give another model.');
    }
    analysis = withModel(analysis, model);
  }
  if (!train) {
    if (saveModel || trainOption.length > 0)
      throw new Fault('--save-model and --train-option need data.', 'Add --train.');
    return analysis;
  }
  const options = Object.fromEntries(
    trainOption.map((option) => [option.split('=')[0], option.replace(/^[^=]*=?/, '')]),
  );
  const learners = detectors.filter((detector) => {
    const { training } = detectorEntry(detector);
    // A mistyped option is refused before any data is read.
    if (training) resolveOptions(training, options);
    else tell(`The ${detector} detector learns nothing, so --train does not change its scores.`);
    return training;
  });
  if (saveModel && learners.length !== 1) {
    throw new Fault('--save-model saves one model.', 'Name exactly one detector that learns.');
  }
  const data = await readTrainingSet(train, learners);
  for (const detector of learners) {
    const model = await trainInTerminal({ detector, options, ...data }, given, job);
    if (saveModel) await writeFile(saveModel, model.bytes).catch(ifFileFails('saved'));
    analysis = withModel(analysis, model);
  }
  return analysis;
}
