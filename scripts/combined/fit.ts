import { writeFileSync } from 'node:fs';
import {
  COSTLY_SIGNAL,
  type Fusion,
  featuresOf,
  SIGNALS,
  type Signal,
  signalSet,
} from '../../src/core/detectors/combined/fusion.ts';
import { writeSeen } from '../write-seen.ts';
import { type Example, fitLogistic, lossOf } from './logistic.ts';
import { type ScoredPair, trainingPairs } from './signals.ts';
import { SOURCES } from './sources.ts';

/** The share of the loss that the costly signal must save to be worth its time. */
const LEAST_GAIN = 0.03;

/**
 * Pairs in one language are unlike those in two, and pairs that can be run unlike those that cannot. So a pair counts
 * less in a model that lacks such a signal which the pair has.
 */
const WEIGHT_IF_HIDDEN: Partial<Record<Signal, number>> = { syntax: 0.1, behaviour: 0.4 };

const dataFolder = process.env.CLONESCOPE_DATA ?? '../shared/data';

const training: (ScoredPair & { weight: number })[] = [];
for (const source of SOURCES) {
  const pairs = await trainingPairs(dataFolder, source);
  training.push(...pairs.map((pair) => ({ ...pair, weight: source.weight / pairs.length })));
  console.log(`${source.name}: ${pairs.length} training pairs`);
}

/** Every pair that has the wanted signals, without its others. Clones and non-clones weigh the same in all. */
function examplesFor(wanted: readonly number[]): Example[] {
  const discount = (scores: readonly number[]) =>
    SIGNALS.filter((_, at) => Number.isNaN(wanted[at]) && !Number.isNaN(scores[at])).reduce(
      (product, hidden) => product * (WEIGHT_IF_HIDDEN[hidden] ?? 1),
      1,
    );
  const usable = training
    .filter(({ scores }) => scores.every((score, at) => Number.isNaN(wanted[at]) || !Number.isNaN(score)))
    .map((pair) => ({ ...pair, weight: pair.weight * discount(pair.scores) }));
  const weightOf = (label: boolean) =>
    usable.reduce((sum, { isClone, weight }) => sum + (isClone === label ? weight : 0), 0);
  const [clones, others] = [weightOf(true), weightOf(false)];
  return usable.map(({ scores, isClone, weight }) => ({
    features: featuresOf(scores.map((score, at) => (Number.isNaN(wanted[at]) ? Number.NaN : score))),
    isClone,
    weight: weight / (isClone ? clones : others),
  }));
}

const models: Record<string, Fusion> = {};
for (let present = 1; present < 2 ** SIGNALS.length; present++) {
  const wanted = SIGNALS.map((_, at) => ((present >> at) & 1 ? 0 : Number.NaN));
  const examples = examplesFor(wanted);
  const model = fitLogistic(examples);
  const without = wanted.with(SIGNALS.indexOf(COSTLY_SIGNAL), Number.NaN);
  const cheaper = models[signalSet(without)];
  const addsLittle = cheaper && lossOf(model, examples) > (1 - LEAST_GAIN) * lossOf(cheaper, examplesFor(without));
  if (!addsLittle) models[signalSet(wanted)] = model;
}
writeFileSync('models/combined.json', JSON.stringify(models));
writeSeen(
  'combined',
  training.flatMap(({ subjects }) => subjects),
);
// Worker threads would keep the process alive.
process.exit();
