import { z } from 'zod';

/** From the first number up to, and without, the second. Null leaves that end open. */
const range = z.tuple([z.number().nullable(), z.number().nullable()]);

/** The test pairs behind a cell, bar or point. It is plain data, so that an address can hold it. */
export const pairQuerySchema = z.object({
  /** Across benchmarks: the data set's place among those chosen. */
  trial: z.int().nonnegative().optional(),
  slice: z.string().optional(),
  label: z.int().optional(),
  type: z.int().optional(),
  /** Entrants by id, each with a threshold. */
  right: z.record(z.string(), z.number()).optional(),
  wrong: z.record(z.string(), z.number()).optional(),
  scores: z.record(z.string(), range).optional(),
  unscored: z.string().optional(),
  measure: z.tuple([z.enum(['statements', 'branches', 'jaccard', 'lines']), range]).optional(),
});

export type PairQuery = z.infer<typeof pairQuerySchema>;
export type Range = z.infer<typeof range>;

export const isWithin = (value: number, [from, below]: Range) =>
  value >= (from ?? -Infinity) && value < (below ?? Infinity);
