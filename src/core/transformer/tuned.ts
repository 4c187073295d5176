import { z } from 'zod';
import { modelId } from '../embedding/default-model.ts';
import type { ModelFiles } from '../embedding/download.ts';
import type { EmbeddingHost } from '../embedding/host.ts';
import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import type { Tensors } from '../training/tensors.ts';
import type { Weights } from '../training/trainer.ts';
import { type Base, openBase } from './base.ts';
import { baseDigest, readLayers, storedLayers, withLayers } from './graph.ts';
import { topLayers } from './parts.ts';

const configSchema = z.object({ base: z.string(), digest: z.string(), layers: z.int().positive() });

/** Throws where these files would fail later, in training. */
export async function checkTrainable(name: string, files: ModelFiles, job: Job): Promise<void> {
  const base = await openBase(name, { modelFiles: async () => files }, job);
  readLayers(base, topLayers(base, 1));
}

/** Only what was trained, and which model it belongs in. */
export function tunedWeights(base: Base, layers: readonly number[], parameters: Tensors): Weights {
  const config = { base: base.name, digest: baseDigest(base), layers: layers.length };
  return { tensors: storedLayers(parameters, layers), config: config satisfies z.infer<typeof configSchema> };
}

/** The model that the weights were trained on, with the trained layers in place. */
export async function openTuned({ tensors, config }: Weights, host: EmbeddingHost, job: Job): Promise<Base> {
  const { base: name, digest, layers } = configSchema.parse(config);
  const base = await openBase(name, host, job);
  if (baseDigest(base) !== digest) {
    const cause = `The ${modelId(name)} that is here is not the model that these weights were trained on.`;
    throw new Fault(cause, 'Get that model, or train again.');
  }
  return withLayers(base, tensors, topLayers(base, layers));
}
