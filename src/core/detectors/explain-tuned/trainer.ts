import { range } from 'd3-array';
import { modelId, pinnedName } from '../../embedding/default-model.ts';
import { textCutter } from '../../embedding/pieces.ts';
import { hasClonesAndOthers } from '../../evaluation/labelled-pairs.ts';
import { Fault } from '../../fault.ts';
import { selectExamples } from '../../training/examples.ts';
import { optimise } from '../../training/loop.ts';
import type { Trainer, TrainingData } from '../../training/trainer.ts';
import { openBase } from '../../transformer/base.ts';
import { fineTuningTask } from '../../transformer/fine-tune.ts';
import { topLayers } from '../../transformer/parts.ts';
import type { Sequence } from '../../transformer/run.ts';
import { tunedWeights } from '../../transformer/tuned.ts';
import type { Vectors } from '../detector.ts';
import { explanationReading } from '../explain/detector.ts';
import { linearTask } from './linear-task.ts';
import { cosineObjective, cosineTargets } from './loss.ts';

/** Keeps the pairs of two explanations that differ: for equal ones the cosine is 1, whatever the weights. */
function teachingPairs(data: TrainingData, textOf: (subject: number) => unknown): TrainingData {
  const [training, validation] = [data.training, data.validation].map((examples) => {
    const teaches = (pair: number) => {
      const [first, second] = [textOf(examples.a[pair]), textOf(examples.b[pair])];
      return first !== undefined && second !== undefined && first !== second;
    };
    return selectExamples(examples, range(examples.a.length).filter(teaches));
  });
  if (hasClonesAndOthers(training) && validation.a.length > 0) return { ...data, training, validation };
  const cause = 'Too few clones or non-clones have two explanations in different words to learn from.';
  throw new Fault(cause, 'Label more pairs.');
}

const trainMap: Trainer['train'] = async (all, options, context, run) => {
  const { vectors, abstention, twinKey } = await context.scorer('explain', run.job);
  const data = teachingPairs(all, (subject) => (abstention(subject) ? undefined : twinKey(subject)));
  const tensors = await optimise(linearTask(data, vectors as Vectors, options.batchSize), options, run);
  return { tensors, config: { base: pinnedName(context.settings.embeddingModel) } };
};

const trainLayers: Trainer['train'] = async (all, options, { settings, services }, run) => {
  const base = await openBase(pinnedName(settings.embeddingModel), services.embedding, run.job);
  if (base.pooling === 'max') {
    const cause = `${modelId(base.name)} pools by the maximum, through which its layers cannot be trained here.`;
    throw new Fault(cause, 'Train a linear map, or choose another embedding model.');
  }
  const layers = topLayers(base, Number(options.layers));
  const cut = textCutter(base);
  const byText = new Map<string, Sequence | undefined>([['', undefined]]);
  const sequences: (Sequence | undefined)[] = [];
  for (const [done, subject] of all.subjects.entries()) {
    run.job.report({ stage: explanationReading.stage, done, total: all.subjects.length });
    await run.job.breathe();
    const text = (await explanationReading.textOf(subject)).trim();
    if (!byText.has(text)) {
      const { pieces, readable } = cut(text);
      byText.set(text, readable ? pieces[0] : undefined);
    }
    sequences.push(byText.get(text));
  }
  const data = teachingPairs(all, (subject) => sequences[subject]);
  const [training, validation] = [data.training, data.validation].map((examples) => ({
    sequences: Array.from(examples.a, (a, pair) => [sequences[a], sequences[examples.b[pair]]] as Sequence[]),
    targets: cosineTargets(examples),
  }));
  const objective = cosineObjective(base.pooling);
  const plan = { base, layers, objective, training, validation, batchSize: options.batchSize };
  return tunedWeights(
    base,
    layers,
    await optimise(await fineTuningTask(plan, services.embedding, run.job), options, run),
  );
};

export const explainTunedTrainer: Trainer = {
  canRead: ({ explanation }) => Boolean(explanation?.trim()),
  lack: 'no explanation',
  train: (data, options, context, run) =>
    (options.mode === 'linear' ? trainMap : trainLayers)(data, options, context, run),
};
