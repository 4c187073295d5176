import { z } from 'zod';
import { DIFFERENCE_KINDS } from '../behaviour/difference-kinds.ts';
import { variantSchema } from '../llm/variant.ts';

/** The choices that change scores. They are stored with each study, so every field has a default. */
export const detectorSettingsSchema = z.object({
  /** The kinds of difference that count when functions are run. */
  differenceKinds: z.array(z.enum(DIFFERENCE_KINDS)).default(DIFFERENCE_KINDS),
  /** The function to run, by a hash of the fragment's code, where the user picked one. */
  entryPoints: z.record(z.string(), z.string()).default({}),
  /** By detector, the trained model that stands in for the shipped one. */
  trainedModels: z.record(z.string(), z.object({ id: z.string(), threshold: z.number() })).default({}),
  /** The further sets of explanations that the study keeps. */
  explanationVariants: z.array(variantSchema).default([]),
  /** A Hugging Face model id. */
  embeddingModel: z.string().default('Xenova/all-MiniLM-L6-v2'),
});

export type DetectorSettings = z.infer<typeof detectorSettingsSchema>;
