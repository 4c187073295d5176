import { z } from 'zod';
import { rolesSchema } from './options.ts';

const fileReportSchema = z.object({
  path: z.string(),
  status: z.enum(['read', 'syntax-errors', 'left-out']),
  /** Why it was left out, or what is worth knowing of how it was read. */
  detail: z.string().optional(),
  canTakeBack: z.boolean().optional(),
});

const tableReportSchema = z.object({
  path: z.string(),
  columns: z.array(z.string()),
  /** The first rows, with long cells shortened. */
  preview: z.array(z.array(z.string())),
  roles: rolesSchema,
  /** Neither a known format nor the user settled the roles. */
  guessed: z.boolean(),
});

const rowProblemSchema = z.object({
  path: z.string(),
  /** Counted from 1, as a spreadsheet or an editor shows it. */
  row: z.int(),
  message: z.string(),
});

export const importReportSchema = z.object({
  /** What the input was recognised as. */
  format: z.string().default('Source files'),
  /** Every file, those inside archives too. */
  files: z.array(fileReportSchema).default([]),
  tables: z.array(tableReportSchema).default([]),
  /** The first ones, where `problemCount` is greater than their number. */
  problems: z.array(rowProblemSchema).default([]),
  problemCount: z.int().default(0),
  /** Sentences on how the files were read. */
  notes: z.array(z.string()).default([]),
  /** Sentences on what the options did to the code. */
  preparation: z.array(z.string()).default([]),
});

export type FileReport = z.infer<typeof fileReportSchema>;
export type TableReport = z.infer<typeof tableReportSchema>;
export type RowProblem = z.infer<typeof rowProblemSchema>;
export type ImportReport = z.infer<typeof importReportSchema>;
