import { z } from 'zod';

/** The choices that change scores. They are stored with each study, so every field has a default. */
export const detectorSettingsSchema = z.object({
  /** A Hugging Face model id. */
  embeddingModel: z.string().default('Xenova/all-MiniLM-L6-v2'),
});

export type DetectorSettings = z.infer<typeof detectorSettingsSchema>;
