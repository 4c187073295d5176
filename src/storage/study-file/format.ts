// Version 1 of the study file: a zip of `study.json` and numbered pieces of each list. docs/studies.md describes it.
// A field that is not named here is dropped, so a file cannot bring a setting that a study does not have.
import { z } from 'zod';
import { LANGUAGE_IDS } from '../../core/code/language-ids.ts';
import type { Fragment, ListedPairs, SourceFile } from '../../core/datasets/dataset.ts';
import { importOptionsSchema } from '../../core/datasets/options.ts';
import { importReportSchema } from '../../core/datasets/report.ts';
import type { Embedding } from '../../core/embedding/encode-texts.ts';
import type { OutsideScores } from '../../core/evaluation/outside-scores.ts';
import type { ExplanationRecord } from '../../core/llm/explanation.ts';
import type { Survey } from '../../core/pairs/survey.ts';
import { cardSchema } from '../../core/training/model.ts';
import type { StudyContent } from '../content-parts.ts';
import type { Mark, TrainedWeights } from '../database.ts';
import { type StudySettings, studySettingsSchema } from '../study-settings.ts';

export const FORMAT = { format: 'clonescope-study', version: 1 } as const;
export const HEAD_ENTRY = 'study.json';

/** Makes the compiler object when a type gains a field that the file would lose. */
type Shape<T> = Record<keyof T, z.ZodType>;

const count = z.int().nonnegative();
const language = z.enum(LANGUAGE_IDS);
const key = z.string().regex(/^[0-9a-f]{32}$/);
/** Of a main explanation, one in a variant, or the judgement of a pair. */
const recordKey = z.string().regex(/^[0-9a-f]{32}(\/.{1,300}|\+[0-9a-f]{32})?$/s);
const arrayOf = <T>(type: new (length: number) => T) =>
  z.custom<T>((value) => value instanceof type, `Expected a ${type.name}`);
const indices = arrayOf<Uint32Array>(Uint32Array);
const floats = arrayOf<Float32Array>(Float32Array);

const sourceFile = z.object({
  path: z.string(),
  text: z.string(),
  language,
  group: z.string().optional(),
  original: z.string().optional(),
} satisfies Shape<SourceFile>);

const fragment = z.object({
  id: z.string(),
  code: z.string().optional(),
  language: language.optional(),
  name: z.string().optional(),
  origins: z
    .array(z.object({ file: count, start: count, end: count, line: count }))
    .min(1)
    .optional(),
  group: z.string().optional(),
  explanation: z.string().optional(),
  original: z.string().optional(),
} satisfies Shape<Fragment>);

const listedPairs = z.object({
  a: indices,
  b: indices,
  label: arrayOf<Int8Array>(Int8Array),
  split: arrayOf<Uint8Array>(Uint8Array),
  type: arrayOf<Uint16Array>(Uint16Array),
  typeNames: z.array(z.string()).readonly(),
} satisfies Shape<ListedPairs>);

const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['dataset', 'edited', 'sample']) }),
  z.object({ kind: z.literal('llm'), host: z.string(), model: z.string(), prompt: z.string() }),
]);

const explanation = z.discriminatedUnion('status', [
  z.object({ status: z.literal('done'), text: z.string(), source, seconds: z.number().nonnegative().optional() }),
  z.object({ status: z.literal('failed'), reason: z.string() }),
]);

const scoredPairs = z.object({ a: indices, b: indices, score: floats });

const survey = z.object({
  size: count,
  pairs: scoredPairs,
  forest: scoredPairs,
  histogram: arrayOf<Float64Array>(Float64Array),
  exactFrom: z.number().nullable(),
  listedFrom: z.number(),
  foldedInto: arrayOf<Int32Array>(Int32Array),
  abstaining: indices,
  notes: z.array(z.string()).readonly(),
} satisfies Shape<Survey>);

export const resultSchema = z.union([
  z.object({ name: z.string().startsWith('survey/'), key: z.string(), value: survey }),
  z.object({ name: z.string().regex(/^(?!survey\/)/), key: z.string(), value: floats }),
]);

export const embeddingSchema = z.object({
  vector: floats,
  pieces: count,
  readable: z.boolean(),
} satisfies Shape<Embedding>);

/** The schema of one item of each list. */
export const LISTS = {
  files: sourceFile,
  template: sourceFile,
  fragments: fragment,
  explanations: z.object({ key: recordKey, record: explanation }),
  marks: z.object({ a: z.string(), b: z.string(), clone: z.boolean() } satisfies Shape<Mark>),
  outside: z.object({
    ...scoredPairs.shape,
    name: z.string(),
    ids: z.array(z.string()).readonly(),
    notes: z.array(z.string()).readonly(),
  } satisfies Shape<OutsideScores>),
  results: resultSchema,
  vectors: z.tuple([key, embeddingSchema]).readonly(),
  weights: z.object({
    name: z.string(),
    id: z.string(),
    card: cardSchema,
    bytes: arrayOf<Uint8Array>(Uint8Array),
  } satisfies Shape<TrainedWeights>),
};

export const LIST_NAMES = Object.keys(LISTS) as (keyof typeof LISTS)[];

export type Lists = { readonly [Name in keyof typeof LISTS]: readonly Readonly<z.infer<(typeof LISTS)[Name]>>[] };

export const versionSchema = z.object({ format: z.literal(FORMAT.format), version: z.int().positive() });

export const headSchema = versionSchema.extend({
  name: z.string(),
  createdAt: count.max(8.64e15),
  settings: studySettingsSchema,
  unit: z.enum(['function', 'file', 'folder']),
  pairs: listedPairs.optional(),
  options: importOptionsSchema,
  report: importReportSchema,
  /** How many pieces each list has, so that a missing one is noticed. A list that is not named is empty. */
  pieces: z.partialRecord(z.enum(LIST_NAMES), count),
});

export type Head = z.infer<typeof headSchema>;

/** What a study file holds. It has no place for an LLM's address or key. */
export interface PortableStudy extends Pick<Lists, 'marks' | 'outside' | 'results' | 'vectors' | 'weights'> {
  readonly name: string;
  readonly createdAt: number;
  readonly settings: StudySettings;
  readonly content: StudyContent;
  readonly explanations: readonly { readonly key: string; readonly record: ExplanationRecord }[];
}
