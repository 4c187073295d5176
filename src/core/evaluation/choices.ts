import { z } from 'zod';

export const VIEW_NAMES = {
  detector: 'One detector',
  compare: 'Side by side',
  ablations: 'Ablations',
  labels: 'Label errors',
  time: 'Time',
  benchmarks: 'Across benchmarks',
} as const;

export type View = keyof typeof VIEW_NAMES;

export const VIEWS = Object.keys(VIEW_NAMES) as View[];

export const SPLIT_NAMES = {
  auto: "The data set's own, else by group",
  group: 'By group',
  fragment: 'By fragment',
  none: "None: each detector's own threshold",
} as const;

export const SPLITS = Object.keys(SPLIT_NAMES) as (keyof typeof SPLIT_NAMES)[];

/** What decides the pairs of an evaluation. Numbers may come as text, from an address or the command line. */
export const choicesSchema = z.object({
  split: z.enum(SPLITS).default('auto'),
  seed: z.coerce.number().int().min(0).max(1e9).default(1),
  /** A seeded sample of about this many pairs stands in for a larger data set. */
  maxPairs: z.coerce.number().int().min(20).optional(),
  /** For detectors that are trained across benchmarks; by default each one's own. */
  epochs: z.coerce.number().int().min(1).max(1000).optional(),
});

export type Choices = z.infer<typeof choicesSchema>;
