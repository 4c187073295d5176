import { z } from 'zod';
import { modelId } from '../embedding/default-model.ts';
import type { EmbeddingHost } from '../embedding/host.ts';
import { type EmbeddingModel, readEmbeddingModel } from '../embedding/model-files.ts';
import { type OnnxModel, openOnnx } from '../embedding/onnx.ts';
import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';

/** These differ only below their first layer, which is never trained. */
const configSchema = z.object({
  model_type: z.enum(['bert', 'roberta', 'xlm-roberta', 'camembert']),
  hidden_act: z.literal('gelu').optional(),
  position_embedding_type: z.literal('absolute').optional(),
  hidden_size: z.int().positive(),
  num_hidden_layers: z.int().positive(),
  num_attention_heads: z.int().positive(),
  layer_norm_eps: z.number().positive().default(1e-12),
});

export interface Architecture {
  readonly layers: number;
  readonly heads: number;
  /** The length of a token's state. */
  readonly width: number;
  readonly epsilon: number;
}

/** A pre-trained BERT or RoBERTa, as its ONNX file has it. */
export interface Base extends EmbeddingModel, Architecture {
  readonly name: string;
  readonly onnx: OnnxModel;
}

export async function openBase(name: string, host: Pick<EmbeddingHost, 'modelFiles'>, job: Job): Promise<Base> {
  const files = await host.modelFiles(name, job);
  const model = await readEmbeddingModel(name, files);
  const config = configSchema.safeParse(JSON.parse(await files['config.json'].text())).data;
  if (!config) {
    const cause = `${modelId(name)} is not a standard BERT or RoBERTa, so its layers cannot be trained.`;
    throw new Fault(cause, 'Choose a model that is one. For explanations, the quick mode works with any model.');
  }
  const { num_hidden_layers: layers, num_attention_heads: heads, hidden_size: width, layer_norm_eps: epsilon } = config;
  const bytes = new Uint8Array(await model.graph.arrayBuffer());
  try {
    return { ...model, name, layers, heads, width, epsilon, onnx: openOnnx(bytes) };
  } catch (cause) {
    const damaged = `The ONNX file of ${modelId(name)} is damaged, or is only a Git LFS pointer.`;
    throw new Fault(damaged, 'Get the model again.', { cause });
  }
}
