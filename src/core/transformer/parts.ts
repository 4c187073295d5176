import { modelId } from '../embedding/default-model.ts';
import { Fault } from '../fault.ts';
import type { Base } from './base.ts';

/** What a layer's parts are called in Hugging Face's BERT and RoBERTa. Each has a weight and a bias. */
export const DENSE = {
  query: 'attention.self.query',
  key: 'attention.self.key',
  value: 'attention.self.value',
  mixed: 'attention.output.dense',
  widened: 'intermediate.dense',
  narrowed: 'output.dense',
};
export const NORM = { attended: 'attention.output.LayerNorm', output: 'output.LayerNorm' };

export const partName = (layer: number, part: string) => `encoder.layer.${layer}.${part}`;

/** The numbers of the top `count` layers, from the lowest up. */
export function topLayers({ name, layers }: Base, count: number): number[] {
  if (count > layers) throw new Fault(`${modelId(name)} has only ${layers} layers.`, `Train at most ${layers}.`);
  return Array.from({ length: count }, (_, at) => layers - count + at);
}
