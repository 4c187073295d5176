import { z } from 'zod';
import { detectorSettingsSchema } from '../core/detectors/settings.ts';

/** How a study is looked at. None of it changes a score. */
const viewSettingsSchema = z.object({
  detector: z.string().optional(),
  /** By detector id, where the user moved the threshold. */
  thresholds: z.record(z.string(), z.number().min(0).max(1)).default({}),
  ignoreSameFolder: z.boolean().default(false),
});

export const studySettingsSchema = z.object({
  detectors: detectorSettingsSchema.prefault({}),
  view: viewSettingsSchema.prefault({}),
});

export type ViewSettings = z.infer<typeof viewSettingsSchema>;
export type StudySettings = z.infer<typeof studySettingsSchema>;
