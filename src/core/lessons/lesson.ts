import { z } from 'zod';
import { LANGUAGE_IDS } from '../code/language-ids.ts';
import { withLineFeeds } from '../datasets/text.ts';

export const LIMITS = { steps: 100, code: 20_000, title: 120, notes: 4000 };

export const ANSWERS = {
  T1: 'The same but for layout and comments',
  T2: 'The same but for names and literals',
  T3: 'Statements added, removed or changed',
  T4: 'The same job, done another way',
  none: 'Neither the same text nor the same job',
} as const;

export type Answer = keyof typeof ANSWERS;

export const VIEWS = ['tokens', 'normalised', 'tree', 'matches', 'explanation', 'masked', 'vector', 'runs'] as const;
export type View = (typeof VIEWS)[number];

const text = (longest: number) => z.string().max(longest).overwrite(withLineFeeds);

const codeSchema = z.object({ code: text(LIMITS.code), language: z.enum(LANGUAGE_IDS).optional() });

export const pairSchema = z.tuple([codeSchema, codeSchema]);

/** The explanation is of this very code. */
const snippetSchema = codeSchema.extend({ explanation: text(LIMITS.notes).optional() });

const stepSchema = z.object({
  title: text(LIMITS.title),
  notes: text(LIMITS.notes).default(''),
  pair: z.tuple([snippetSchema, snippetSchema]),
  /** The view of the strip that opens first. */
  view: z.enum(VIEWS).optional(),
  /** Makes the step a question. Its notes are the reason, and are held back with the scores until it is answered. */
  answer: z.enum(Object.keys(ANSWERS) as Answer[]).optional(),
});

export const lessonSchema = z.object({
  format: z.literal(1),
  title: text(LIMITS.title),
  steps: z.array(stepSchema).min(1).max(LIMITS.steps),
});

export type Snippet = z.infer<typeof snippetSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Lesson = z.infer<typeof lessonSchema>;
