import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { hashText } from '../code/hash.ts';
import { Fault } from '../fault.ts';
import { readTensors, writeTensors } from './tensors.ts';
import type { Weights } from './trainer.ts';

const count = z.int().nonnegative();

export const cardSchema = z.object({
  detector: z.string(),
  /** The name of the study or data set. */
  trainedOn: z.string(),
  fragments: count,
  languages: z.array(z.string()),
  clones: count,
  nonClones: count,
  /** How many further pairs were held out, and the mean of the two recalls on them at `threshold`. */
  heldOut: count,
  accuracy: z.number().optional(),
  threshold: z.number().min(0).max(1),
  options: z.record(z.string(), z.union([z.number(), z.string()])),
  curve: z.array(z.object({ epoch: z.number(), loss: z.number().optional(), validationLoss: z.number().optional() })),
});

/** What a model was trained on, and how. */
export type Card = z.infer<typeof cardSchema>;

export interface TrainedModel {
  /** A hash of `bytes`. */
  readonly id: string;
  readonly card: Card;
  /** The file that is stored, shipped and exported. */
  readonly bytes: Uint8Array;
}

export interface OpenModel extends Weights {
  readonly card: Card;
  /** The `fragmentHash` of every fragment that it was trained or validated on. */
  readonly seen: Int32Array;
}

export const MODEL_EXTENSION = '.safetensors';

const FORMAT = 'clonescope-model-1';
const noteSchema = z.object({ format: z.literal(FORMAT), card: cardSchema, config: z.record(z.string(), z.unknown()) });

/** Layout does not make a fragment new. */
export const fragmentHash = (code: string) => hashText(code.replace(/\s+/g, ''));

export const modelId = (bytes: Uint8Array) => bytesToHex(sha256(bytes).subarray(0, 16));

export function packModel({ tensors, config, card, seen }: OpenModel): TrainedModel {
  const bytes = writeTensors(
    { ...tensors, seen: { shape: [seen.length], values: seen } },
    { format: FORMAT, card, config },
  );
  return { id: modelId(bytes), card, bytes };
}

export function openModel(bytes: Uint8Array): OpenModel {
  try {
    const { tensors: all, note } = readTensors(bytes);
    const { seen, ...tensors } = all;
    const { card, config } = noteSchema.parse(note);
    return { tensors, config, card, seen: z.instanceof(Int32Array).parse(seen.values) };
  } catch (cause) {
    const remedy = 'Use a file that was exported from the Train screen or saved with --save-model.';
    throw new Fault('This file is not a Clonescope model, or is damaged.', remedy, { cause });
  }
}

/** For a file that a user brought. */
export function modelFromFile(bytes: Uint8Array): TrainedModel {
  return { id: modelId(bytes), card: openModel(bytes).card, bytes };
}
