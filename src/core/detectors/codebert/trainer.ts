import { Fault } from '../../fault.ts';
import { crossEntropy, targetMaker } from '../../training/cross-entropy.ts';
import { optimise } from '../../training/loop.ts';
import { READS_CODE } from '../../training/reading.ts';
import type { Examples, Trainer } from '../../training/trainer.ts';
import { openBase } from '../../transformer/base.ts';
import { fineTuningTask, type Objective } from '../../transformer/fine-tune.ts';
import { topLayers } from '../../transformer/parts.ts';
import type { Sequence } from '../../transformer/run.ts';
import { tunedWeights } from '../../transformer/tuned.ts';
import { firstHead, logits } from './head.ts';
import { codeTexts, inOrder, pairReader } from './pair-reader.ts';

export const CLASSIFYING: Objective = {
  pooling: 'first',
  head: firstHead,
  loss: (parameters, [openings], targets) => crossEntropy(logits(parameters, openings), targets),
};

export const codebertTrainer: Trainer = {
  ...READS_CODE,
  async train(data, options, { services }, run) {
    const { job } = run;
    if (options.base === '') throw new Fault('No base model is named.', "Give a Hugging Face model's id.");
    const base = await openBase(String(options.base), services.embedding, job);
    const layers = topLayers(base, Number(options.layers));
    const texts = await codeTexts(data.subjects, job);
    const tokens = Math.min(Number(options.tokens), base.maxTokens);
    const read = pairReader(base, tokens);
    async function tokenised(examples: Examples) {
      const sequences: Sequence[][] = [];
      for (const [pair, a] of examples.a.entries()) {
        job.report({ stage: 'Reading the pairs', done: pair, total: examples.a.length });
        await job.breathe();
        sequences.push([read(inOrder(texts[a], texts[examples.b[pair]])).sequence]);
      }
      return { sequences, targets: targetMaker(examples) };
    }
    const [training, validation] = [await tokenised(data.training), await tokenised(data.validation)];
    const plan = { base, layers, objective: CLASSIFYING, training, validation, batchSize: options.batchSize };
    const parameters = await optimise(await fineTuningTask(plan, services.embedding, job), options, run);
    const { tensors, config } = tunedWeights(base, layers, parameters);
    return { tensors, config: { ...config, tokens } };
  },
};
