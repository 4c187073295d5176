import { z } from 'zod';

export const ROLE_NAMES = {
  code: 'Code',
  id: 'Id',
  group: 'Group (rows of one group are clones)',
  explanation: 'Explanation',
  codeA: 'First code of a pair',
  codeB: 'Second code of a pair',
  a: 'First id of a pair',
  b: 'Second id of a pair',
  label: 'Label',
  type: 'Type',
  split: 'Split',
  language: 'Language',
  languageA: 'First language of a pair',
  languageB: 'Second language of a pair',
} as const;

export type Role = keyof typeof ROLE_NAMES;

export const ROLES = Object.keys(ROLE_NAMES) as Role[];

/** The column, counted from 0, that plays each role in a table. */
export const rolesSchema = z.partialRecord(z.enum(ROLES), z.int().nonnegative());

export type Roles = z.infer<typeof rolesSchema>;

/** What each row of a table is. Undefined where the roles are too few to read it. */
export function kindOf(roles: Roles): 'fragments' | 'code-pairs' | 'pair-list' | undefined {
  if (roles.codeA !== undefined && roles.codeB !== undefined) return 'code-pairs';
  if (roles.code !== undefined) return 'fragments';
  return roles.a !== undefined && roles.b !== undefined ? 'pair-list' : undefined;
}

/** Stored with each study, so every field has a default. */
export const importOptionsSchema = z.object({
  /** `auto` is files for a benchmark of whole programs, and functions for anything else. */
  unit: z.enum(['auto', 'function', 'file', 'folder']).default('auto'),
  stripGiveaways: z.boolean().default(true),
  /** Reduces each program to its `main`, with helpers inlined and without input and output. */
  contest: z.boolean().default(false),
  /** Whether the files of one folder solve one problem, and so are clones. `auto` goes by the names. */
  folderPerProblem: z.enum(['auto', 'yes', 'no']).default('auto'),
  /** Paths, as the report gives them, to read although they would be left out. */
  takeBack: z.array(z.string()).default([]),
});

export type ImportOptions = z.infer<typeof importOptionsSchema>;
