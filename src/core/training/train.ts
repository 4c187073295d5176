import { Label, type ListedPairs } from '../datasets/dataset.ts';
import { Analysis } from '../detectors/analysis.ts';
import type { DetectorContext, Subject } from '../detectors/detector.ts';
import { detectorEntry } from '../detectors/registry.ts';
import { Fault } from '../fault.ts';
import { counted } from '../format.ts';
import { readablePairs, trainingData } from './examples.ts';
import { type Card, fragmentHash, packModel, type TrainedModel } from './model.ts';
import { type OptionValues, resolveOptions } from './options.ts';
import { chooseThreshold } from './threshold.ts';
import type { Examples, TrainingRun } from './trainer.ts';
import { withModel } from './weights.ts';

export interface TrainingRequest {
  readonly detector: string;
  /** The name of the data, for the model's card. */
  readonly trainedOn: string;
  readonly subjects: readonly Subject[];
  /** Those with no label or in the test split are never used. */
  readonly pairs: ListedPairs;
  /** Those left out take the detector's defaults. */
  readonly options?: OptionValues;
}

const countOf = ({ label }: Examples, wanted: number) => label.filter((given) => given === wanted).length;

/** Trains on this thread, then chooses the model's threshold on the held-out pairs. It stores nothing. */
export async function trainModel(
  { detector, trainedOn, subjects, pairs, options: given }: TrainingRequest,
  { settings, services }: Pick<DetectorContext, 'settings' | 'services'>,
  run: TrainingRun,
): Promise<TrainedModel> {
  const { name, training: trainable, threshold } = detectorEntry(detector);
  if (!trainable) throw new Fault(`${name} learns nothing from data.`, 'Choose a detector that can be trained.');
  const options = resolveOptions(trainable, given);
  const trainer = await trainable.load();
  const readable = await readablePairs(subjects, pairs, trainer, run.job);
  const leftOut = readable.unread > 0 && `${counted(readable.unread, 'fragment')} with ${trainer.lack}`;
  const data = trainingData(subjects, readable.pairs, options.seed, trainable.isSelfSupervised);
  const { training, validation } = data;
  if (
    !trainable.isSelfSupervised &&
    (countOf(validation, Label.clone) === 0 || countOf(validation, Label.nonClone) === 0)
  ) {
    const cause = `${name} needs at least two clones and two non-clones outside the test split.`;
    if (leftOut) throw new Fault(`${cause} It cannot use ${leftOut}.`, 'Mend those, or label more pairs.');
    throw new Fault(cause, 'Add labelled pairs or groups, or mark some pairs in Explore.');
  }

  const analysis = new Analysis(data.subjects, { settings, services, template: [] });
  let curve: Card['curve'] = [];
  const weights = await trainer.train(data, options, analysis, {
    ...run,
    onCurve(points) {
      curve = [...points];
      run.onCurve?.(curve);
    },
  });
  const card: Card = {
    detector,
    trainedOn: leftOut ? `${trainedOn} (less ${leftOut})` : trainedOn,
    fragments: data.subjects.length,
    languages: [...new Set(data.subjects.flatMap(({ language }) => language ?? []))].sort(),
    clones: countOf(training, Label.clone),
    nonClones: countOf(training, Label.nonClone),
    heldOut: validation.a.length,
    threshold,
    options,
    curve,
  };
  const seen = Int32Array.from(new Set(data.subjects.map(({ code }) => fragmentHash(code)))).sort();
  const held = [...new Set([...validation.a, ...validation.b])];
  const places = new Map(held.map((subject, place) => [subject, place]));
  const [a, b] = [validation.a, validation.b].map((side) => side.map((subject) => places.get(subject) as number));
  const trial = withModel(analysis.narrowedTo(held), packModel({ ...weights, card, seen }));
  const scores = await (await trial.scorer(detector, run.job)).score({ a, b }, run.job);
  return packModel({ ...weights, card: { ...card, ...chooseThreshold(validation.label, scores) }, seen });
}
